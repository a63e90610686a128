// ZiNi with every premium worked out afresh at every step, played through the game engine. Tests
// hold the fast one equal to this; the library itself does not link it.
#pragma once

#include <cstdint>

#include "sweepkit/board.h"

namespace sweepkit::reference {

std::int64_t zini(const Board& board, bool human);

}  // namespace sweepkit::reference
