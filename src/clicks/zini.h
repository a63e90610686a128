// What the exact search needs of the greedy one.
#pragma once

#include <vector>

#include "sweepkit/board/board.h"

namespace sweepkit {

/// The numbers that zini_8way() chords.
std::vector<Cell> zini_8way_chords(const Board& board);

}  // namespace sweepkit
