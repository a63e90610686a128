// The cells round a cell.
#pragma once

#include <algorithm>
#include <cstdint>

#include "sweepkit/board/board.h"

namespace sweepkit {

/// Visits the part of the 3x3 block round a cell that is on the board, with the cell itself.
template <class Grid, class Visit>
void for_each_near(const Grid& grid, Cell cell, Visit visit) {
    const std::int64_t last_row = std::min<std::int64_t>(cell.row + 1, grid.rows() - 1);
    const std::int64_t last_col = std::min<std::int64_t>(cell.col + 1, grid.cols() - 1);
    for (std::int64_t row = std::max<std::int64_t>(cell.row - 1, 0); row <= last_row; ++row) {
        for (std::int64_t col = std::max<std::int64_t>(cell.col - 1, 0); col <= last_col; ++col) {
            visit(Cell{row, col});
        }
    }
}

}  // namespace sweepkit
