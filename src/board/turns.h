// The eight ways to turn and mirror a board.
#pragma once

#include <cstdint>

#include "sweepkit/board/board.h"

namespace sweepkit {

inline constexpr int kTurns = 8;

/// The bits of `turn` flip the rows, flip the columns, and then swap the two.
struct Turn {
    std::int64_t rows;  ///< The size is that before the turn.
    std::int64_t cols;
    int turn;

    [[nodiscard]] bool swaps() const { return (turn & 4) != 0; }
    [[nodiscard]] std::int64_t rows_after() const { return swaps() ? cols : rows; }
    [[nodiscard]] std::int64_t cols_after() const { return swaps() ? rows : cols; }

    [[nodiscard]] Cell operator()(Cell cell) const {
        if ((turn & 1) != 0) cell.row = rows - 1 - cell.row;
        if ((turn & 2) != 0) cell.col = cols - 1 - cell.col;
        return swaps() ? Cell{cell.col, cell.row} : cell;
    }
};

}  // namespace sweepkit
