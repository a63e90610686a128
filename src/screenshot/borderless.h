// Skins whose covered cells run together, so that much of a board shows no grid at all.
#pragma once

#include "screenshot/find_board.h"

namespace sweepkit::screenshot {

/// Adds rows and columns along each axis whose count is 0, as long as they are that same flat
/// cover.
void extend_over_cover(const Bitmap& picture, ByAxis<int> counts, FoundBoard& board);

}  // namespace sweepkit::screenshot
