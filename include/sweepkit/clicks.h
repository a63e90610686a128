// How few clicks clear a board when flags and chords are allowed. docs/clicks.md has the methods.
//
// Each is the length of a way to clear the board that a greedy player finds, and so never more than
// the 3BV, but not always the least that there is.
#pragma once

#include <cstdint>

#include "sweepkit/board.h"

namespace sweepkit {

/// Each function here throws Error for a larger board.
inline constexpr std::int64_t kMaxClickCells = 1 << 16;

/// Always plays the number whose chord saves the most, and of equals the first by columns.
[[nodiscard]] std::int64_t zini(const Board& board);

/// Opens every opening first, and chords only on numbers that are open.
[[nodiscard]] std::int64_t human_zini(const Board& board);

/// The least zini() of the board's eight rotations and reflections.
[[nodiscard]] std::int64_t zini_8way(const Board& board);

}  // namespace sweepkit
