// What the exact search and the records need of the greedy search.
#pragma once

#include <vector>

#include "sweepkit/board/board.h"

namespace sweepkit {

/// The numbers that zini_8way() chords.
std::vector<Cell> zini_8way_chords(const Board& board);

/// zini_8way(), for a caller that has the zini() already.
std::int64_t zini_8way_given(const Board& board, std::int64_t plain_zini);

}  // namespace sweepkit
