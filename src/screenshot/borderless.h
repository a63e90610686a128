// Skins whose covered cells run together, so that much of a board shows no grid at all.
#pragma once

#include "screenshot/grid_scores.h"

namespace sweepkit::screenshot {

/// Scores as covered cells of the board all those that join sure ones without a seam. The network
/// cannot tell the middle of such a cover from a blank window.
void spread_cover(const Bitmap& picture, GridScores& scores);

}  // namespace sweepkit::screenshot
