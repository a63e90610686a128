// Where the boards of a screenshot lie.
#pragma once

#include <functional>

#include "screenshot/grid_scores.h"
#include "sweepkit/board/board.h"

namespace sweepkit::screenshot {

/// In cells.
inline constexpr int kLongestSide = 256;

/// For the left, top, right and bottom edge, as in Doubts.
using ByEdge = std::array<bool, 4>;

constexpr int axis_of(int edge) {
    return edge % 2;
}

constexpr bool is_last(int edge) {
    return edge >= 2;
}

struct FoundBoard {
    Grid grid;
    CellMap<CellScores> scores;
    ByEdge is_cut{};     ///< More cells may be hidden beyond it.
    ByEdge is_unsure{};  ///< What is seen there may be a line of cells more or less.

    [[nodiscard]] bool may_go_on(int edge) const { return is_cut.at(edge) || is_unsure.at(edge); }
};

/// Offers what may be a board, the likeliest first. After each one that `take` returns true for, it
/// looks in the rest of the picture. A count that is not 0 is the number of cells along its axis.
void find_boards(const Bitmap& picture, ByAxis<int> counts,
                 const std::function<bool(const FoundBoard&)>& take);

}  // namespace sweepkit::screenshot
