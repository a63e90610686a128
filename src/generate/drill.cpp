#include "generate/drill.h"

#include <algorithm>

#include "measure/neighbours.h"
#include "simd/recipe.h"
#include "solve/stall.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kLongestDrillSide = 9;

/// With two cells round the step, each hint that touches its cells is whole or at the edge. The
/// mine count is about all the cells that are left.
Block block_round(const Inference& step, Deducer& deducer) {
    constexpr std::int64_t kRoom = 2;
    const SolverGrid& grid = deducer.grid();
    std::vector<int> cells = step.hints;
    cells.insert(cells.end(), step.more_hints.begin(), step.more_hints.end());
    grid.for_each([&](int index) {
        if (step.pattern == Pattern::kCount &&
            deducer.knowledge().status(index) == Knowledge::kUnknown)
            cells.push_back(index);
    });
    Cell first{grid.rows(), grid.cols()};
    Cell end;
    for (const int index : cells) {
        const auto [row, col] = grid.cell(index);
        first = {std::min(first.row, row - kRoom), std::min(first.col, col - kRoom)};
        end = {std::max(end.row, row + kRoom + 1), std::max(end.col, col + kRoom + 1)};
    }
    first = {std::max<std::int64_t>(first.row, 0), std::max<std::int64_t>(first.col, 0)};
    return {first, std::min<std::int64_t>(end.row, grid.rows()) - first.row,
            std::min<std::int64_t>(end.col, grid.cols()) - first.col};
}

Position piece_of(const Block& block, Deducer& deducer, bool gives_count) {
    const SolverGrid& grid = deducer.grid();
    const auto status_of = [&](Cell cell) {
        return deducer.knowledge().status(grid.index_of(cell));
    };
    Position piece(block.rows, block.cols, std::nullopt);
    std::int64_t mines = 0;
    for (Cell place; place.row < block.rows; ++place.row) {
        for (place.col = 0; place.col < block.cols; ++place.col) {
            const Cell cell{block.corner.row + place.row, block.corner.col + place.col};
            mines += static_cast<int>(deducer.is_mine(grid.index_of(cell)));
            if (status_of(cell) == Knowledge::kMine) piece.set(place, Position::kMine);
            const std::optional<int> hint = deducer.hint_shown(grid.index_of(cell));
            if (!hint) continue;
            bool is_whole = true;
            for_each_near(grid, cell, [&](Cell near) {
                is_whole &= block.contains(near) || status_of(near) == Knowledge::kSafe;
            });
            piece.set(place, is_whole ? *hint : Position::kSafe);
        }
    }
    if (gives_count) piece.set_mines(mines);
    return piece;
}

/// Cutting may have taken a hint from the pattern, or from another that then has an easier name.
bool is_solved_by(Pattern pattern, const Position& piece) {
    const std::vector<Deduction> steps = solve(piece, {.explain = Explain::kNext}).steps;
    const auto is_it = [&](const Deduction& step) { return step.pattern == name_of(pattern); };
    return !steps.empty() && is_it(steps.front()) &&
           lists::all_of(
               steps,
               [&](const Deduction& step) { return is_it(step) || step.rule == Rule::kSingle; }) &&
           is_it(solve(piece, {.explain = Explain::kAll}).steps.front());
}

}  // namespace

std::optional<Position> drill_of(Pattern pattern, const Board& board, Deducer& deducer,
                                 Budget& budget) {
    const std::optional<Inference> step = play_until_needed(pattern, board, deducer, budget);
    if (!step) return std::nullopt;
    const Block block = block_round(*step, deducer);
    if (std::max(block.rows, block.cols) > kLongestDrillSide) return std::nullopt;
    Position piece = piece_of(block, deducer, pattern == Pattern::kCount);
    return is_solved_by(pattern, piece) ? std::optional(std::move(piece)) : std::nullopt;
}

}  // namespace sweepkit
