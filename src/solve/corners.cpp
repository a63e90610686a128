#include "solve/corners.h"

#include <array>
#include <optional>

#include "support/lists.h"

namespace sweepkit {
namespace {

/// The corner cell is `down` and `right` of the middle hint, and each may be negative.
std::optional<Inference> corner_of(const Knowledge& knowledge, const Clue& middle, int down,
                                   int right) {
    const auto is_faced = [&](int cell) { return lists::count(middle.cells, cell) > 0; };
    const std::array faced{down - right, down, down + right, right, right - down};
    if (!lists::all_of(faced, [&](int step) { return is_faced(middle.index + step); }))
        return std::nullopt;

    // A 3 needs the most that each 1 can give it. A 2 has all its mines from the two other 2s.
    const bool is_mine = middle.mines == 3;
    Inference corner{is_mine ? Pattern::kOneThreeOneCorner : Pattern::kTwoTwoTwoCorner,
                     {middle.index}};
    (is_mine ? corner.mines : corner.safe).push_back(middle.index + down + right);
    for (const int hint : {middle.index - right, middle.index - down}) {
        if (!knowledge.is_active(hint)) return std::nullopt;
        const Clue side = knowledge.clue_of(hint);
        if (is_mine ? side.mines != 1 : side.mines != 2 || side.cells.size() != 3)
            return std::nullopt;
        corner.hints.push_back(hint);
        for (const int cell : side.cells) {
            if (!is_faced(cell)) (is_mine ? corner.safe : corner.mines).push_back(cell);
        }
    }
    return corner;
}

}  // namespace

std::vector<Inference> all_corners(Knowledge& knowledge, const SolverGrid& grid) {
    std::vector<Inference> corners;
    for (const Clue& middle : knowledge.clues()) {
        if (middle.cells.size() != 5 || (middle.mines != 2 && middle.mines != 3)) continue;
        for (const int down : {-grid.stride(), grid.stride()}) {
            for (const int right : {-1, 1}) {
                if (std::optional<Inference> corner = corner_of(knowledge, middle, down, right))
                    corners.push_back(std::move(*corner));
            }
        }
    }
    return corners;
}

}  // namespace sweepkit
