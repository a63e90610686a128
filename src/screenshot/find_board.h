// Where the board of a screenshot lies.
#pragma once

#include <functional>
#include <optional>

#include "screenshot/grid_scores.h"
#include "sweepkit/board/board.h"

namespace sweepkit::screenshot {

/// In cells.
inline constexpr int kLongestSide = 256;

/// The first and the last side along each axis.
using BySide = ByAxis<std::array<bool, 2>>;

struct FoundBoard {
    Grid grid;
    CellMap<float> covered;    ///< As GridScores has it.
    BySide at_picture_edge{};  ///< So that more cells may lie beyond.
    bool is_cut = false;       ///< Parts of more cells can be seen.
    bool has_sure_size = true;
};

/// Offers what may be a board, the likeliest first, until `take` returns true. A count that is not
/// 0 is the number of cells along its axis.
void find_boards(const Bitmap& picture, ByAxis<int> counts,
                 const std::function<bool(const FoundBoard&)>& take);

}  // namespace sweepkit::screenshot
