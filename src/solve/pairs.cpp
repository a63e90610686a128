#include "solve/pairs.h"

#include <algorithm>
#include <cstdlib>
#include <iterator>

#include "support/lists.h"

namespace sweepkit {
namespace {

/// Whether the cells that two neighbours share lie on both sides of the line through them.
bool is_hole(const SolverGrid& grid, const Clue& hint, bool is_in_row) {
    const auto side_of = [&](int index) {
        return is_in_row ? grid.cell(index).row : grid.cell(index).col;
    };
    const auto has_side = [&](int side) {
        return lists::any_of(hint.cells,
                             [&](int cell) { return side_of(cell) - side_of(hint.index) == side; });
    };
    return has_side(-1) && has_side(1);
}

/// The named patterns are runs of hints side by side, by the mines that they still need.
void name_pattern(Inference& pair, const Knowledge& knowledge, const SolverGrid& grid,
                  const Clue& hint, const Clue& filled) {
    const int step = hint.index - filled.index;
    const int along = std::abs(step);
    if (along != 1 && along != grid.stride()) return;
    if (pair.mines.empty()) {
        pair.pattern = is_hole(grid, hint, along == 1) ? Pattern::kHole : Pattern::kOneOne;
        return;
    }
    pair.pattern = Pattern::kOneTwo;
    const auto needs = [&](int index, int mines) {
        return knowledge.is_active(index) && knowledge.clue_of(index).mines == mines;
    };
    const auto is_two_on_the_wall = [&](int index) {
        if (!needs(index, 2)) return false;
        const auto cells = knowledge.clue_of(index).cells;
        return cells.size() == 3 && cells[1] - cells[0] == along && cells[2] - cells[1] == along &&
               cells[0] - index == hint.cells[0] - hint.index;
    };
    if (filled.mines != 1 || !is_two_on_the_wall(hint.index)) return;
    const auto name = [&](Pattern pattern, std::vector<int> more_hints) {
        pair.pattern = pattern;
        pair.more_hints = std::move(more_hints);
    };
    const int third = hint.index + step;
    if (needs(third, 1)) {
        name(Pattern::kOneTwoOne, {third});
    } else if (is_two_on_the_wall(third) && needs(third + step, 1)) {
        name(Pattern::kOneTwoTwoOne, {third, third + step});
    } else if (is_two_on_the_wall(filled.index - step)) {
        name(Pattern::kTwoOneTwo, {filled.index - step});
    }
}

std::vector<int> own_cells(const Clue& clue, const Clue& other) {
    std::vector<int> cells;
    std::set_difference(clue.cells.begin(), clue.cells.end(), other.cells.begin(),
                        other.cells.end(), std::back_inserter(cells));
    return cells;
}

}  // namespace

Inference pair_inference(const Knowledge& knowledge, const SolverGrid& grid, int hint, int filled) {
    const Clue first = knowledge.clue_of(hint);
    const Clue second = knowledge.clue_of(filled);
    Inference pair{.pattern = Pattern::kPair,
                   .hints = {hint, filled},
                   .safe = own_cells(second, first),
                   .mines = own_cells(first, second),
                   .needs = {first.mines, second.mines}};
    name_pattern(pair, knowledge, grid, first, second);
    return pair;
}

std::vector<Inference> all_pairs(Knowledge& knowledge, const SolverGrid& grid) {
    std::vector<Inference> pairs;
    for (const Clue& clue : knowledge.clues()) {
        for (const int filled : knowledge.hints_filled_by(clue.index))
            pairs.push_back(pair_inference(knowledge, grid, clue.index, filled));
    }
    lists::stable_sort(pairs, [](const Inference& one, const Inference& other) {
        return row_of(one.pattern).hints < row_of(other.pattern).hints;
    });
    return pairs;
}

}  // namespace sweepkit
