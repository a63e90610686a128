#include "solve/pairs.h"

#include <algorithm>
#include <cstdlib>
#include <iterator>

namespace sweepkit {
namespace {

/// Patterns are runs of hints side by side, by the mines that they still need.
std::string_view pattern_of(const Knowledge& knowledge, const SolverGrid& grid, const Clue& hint,
                            const Clue& filled) {
    const int step = hint.index - filled.index;
    const int along = std::abs(step);
    if ((along != 1 && along != grid.stride()) || filled.mines != 1 || hint.mines > 2) return {};
    if (hint.mines == 1) return "1-1";
    const auto needs = [&](int index, int mines) {
        return knowledge.is_active(index) && knowledge.clue_of(index).mines == mines;
    };
    const auto is_two_on_a_wall = [&](int index) {
        if (!needs(index, 2)) return false;
        const auto cells = knowledge.clue_of(index).cells;
        return cells.size() == 3 && cells[1] - cells[0] == along && cells[2] - cells[1] == along;
    };
    const int third = hint.index + step;
    if (!is_two_on_a_wall(hint.index)) return "1-2";
    if (needs(third, 1)) return "1-2-1";
    return is_two_on_a_wall(third) && needs(third + step, 1) ? "1-2-2-1" : "1-2";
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
    return {.rule = Rule::kPair,
            .hints = {hint, filled},
            .safe = own_cells(second, first),
            .mines = own_cells(first, second),
            .needs = {first.mines, second.mines},
            .pattern = pattern_of(knowledge, grid, first, second)};
}

}  // namespace sweepkit
