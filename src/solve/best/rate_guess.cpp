// Holds a player's guess against the best move.
#include <tuple>

#include "board/turns.h"
#include "solve/best/best_move.h"
#include "solve/best/player.h"
#include "solve/best/whole_endgame.h"

namespace sweepkit {
namespace {

/// Of the eight ways to turn a position with its guess, the one that sorts first. The estimate and
/// the limits of the search depend on which way up the board is, and a verdict must not.
std::pair<Position, Cell> in_standard_turn(const Position& position, Cell guess) {
    std::optional<std::pair<Position, Cell>> least;
    const auto key_of = [](const std::pair<Position, Cell>& some) {
        const std::span cells = some.first.cells().values();
        return std::tuple(some.first.rows(), std::vector(cells.begin(), cells.end()),
                          some.second.row, some.second.col);
    };
    for (int turn = 0; turn < kTurns; ++turn) {
        const Turn turned{position.rows(), position.cols(), turn};
        std::pair some(Position(turned.rows_after(), turned.cols_after(), position.mine_count()),
                       turned(guess));
        for (Cell cell; cell.row < position.rows(); ++cell.row) {
            for (cell.col = 0; cell.col < position.cols(); ++cell.col)
                some.first.set(turned(cell), position.cells()[cell]);
        }
        if (!least || key_of(some) < key_of(*least)) least = std::move(some);
    }
    return std::move(least).value();
}

}  // namespace

GuessRating rate_guess(const Position& position, Cell cell, bool thorough, const Limits& limits) {
    Budget budget(limits);
    const auto [turned, guess] = in_standard_turn(position, cell);
    const SolverGrid grid(turned.rows(), turned.cols());
    const SearchLimits search = search_limits(PlayEffort::kBest);
    Player player(grid, search);
    const SolvedPosition& solved = player.look_at(turned, false, budget);
    WholeEndgame endgame(solved, search, budget);
    if (const std::optional<double> best = endgame.best_chance()) {
        if (const std::optional<double> chance = endgame.chance_after(grid.index_of(guess)))
            return {*chance == *best, *best - *chance};
    }
    if (!thorough) return {};
    // The player itself cannot tell cells apart whose estimates are within its margin.
    Lookahead lookahead(grid, fitted_weights());
    const auto chance_after = [&](int index) {
        return lookahead.score(solved, index, Lookahead::kMostDepth, 0, budget).score;
    };
    const int best = player.choose(budget).cells.front().cell;
    return {chance_after(grid.index_of(guess)) >= (1 - search.deep_margin) * chance_after(best)};
}

}  // namespace sweepkit
