// The cells round a cell.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "sweepkit/board.h"

namespace sweepkit {

/// Visits the part of the 3x3 block round a cell that is on the board, with the cell itself.
template <class Grid, class Visit>
void for_each_near(const Grid& grid, Cell cell, Visit visit) {
    const std::int64_t last_row = std::min(cell.row + 1, grid.rows() - 1);
    const std::int64_t last_col = std::min(cell.col + 1, grid.cols() - 1);
    for (std::int64_t row = std::max<std::int64_t>(cell.row - 1, 0); row <= last_row; ++row) {
        for (std::int64_t col = std::max<std::int64_t>(cell.col - 1, 0); col <= last_col; ++col) {
            visit(Cell{row, col});
        }
    }
}

/// The openings that open a cell: 0 twice for none, one twice, or two in order. No cell has three.
using Openers = std::array<std::uint32_t, 2>;

/// `labels` is opening_labels().
inline Openers openers_of(const CellMap<std::uint32_t>& labels, Cell cell) {
    // Less 1, the 0 of a cell that is no zero wraps round and is never the least.
    std::uint32_t least = UINT32_MAX;
    std::uint32_t most = 0;
    for_each_near(labels, cell, [&](Cell near) {
        least = std::min(least, labels[near] - 1);
        most = std::max(most, labels[near]);
    });
    return {least + 1, most};
}

}  // namespace sweepkit
