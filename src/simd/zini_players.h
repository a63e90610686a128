// The greedy players of the ZiNi family, as the kernel numbers them.
#pragma once

#include <cstdint>

namespace sweepkit {

/// A player below this differs from the others in the order that settles its ties. Bit 0 of its
/// number scans by rows, bit 1 from the bottom and bit 2 from the right.
inline constexpr int kZiniOrders = 8;
/// The human player has order 0, clicks every opening first, and chords only open numbers.
inline constexpr int kHumanPlayer = kZiniOrders;
inline constexpr int kZiniPlayers = kHumanPlayer + 1;

/// A row and a column take five bits each, and one column is the frame.
inline constexpr int kZiniSide = 32;

constexpr bool fits_zini_kernel(std::int64_t rows, std::int64_t cols) {
    return rows >= 1 && rows <= kZiniSide && cols >= 1 && cols < kZiniSide;
}

}  // namespace sweepkit
