// Boards as arrays of numbers, row by row, which is how other languages hold them.
//
// Either the mines are 1 and the other cells 0; or the mines are -1, and the other cells are all 0
// or all their hints.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "sweepkit/board/board.h"

namespace sweepkit {

/// Throws Error, naming the cell, for numbers of neither form.
[[nodiscard]] Board board_of_numbers(std::int64_t rows, std::int64_t cols,
                                     std::span<const std::int8_t> numbers);

/// Writes the numbers of one of several boards. Threads call it side by side.
using FillNumbers = std::function<void(std::int64_t board, std::span<std::int8_t> numbers)>;

/// The 3BV of boards 0 to `count` - 1, as bbbv_batch(). Throws as board_of_numbers(), for the first
/// board that has a fault. `threads` is as in measure.h.
[[nodiscard]] std::vector<std::int64_t> bbbv_of_numbers(std::int64_t count, std::int64_t rows,
                                                        std::int64_t cols, const FillNumbers& fill,
                                                        int threads = 0);

/// Returns the hints of such boards, row by row and board by board, with -1 for a mine.
[[nodiscard]] std::vector<std::int8_t> hints_of_numbers(std::int64_t count, std::int64_t rows,
                                                        std::int64_t cols, const FillNumbers& fill,
                                                        int threads = 0);

}  // namespace sweepkit
