// The classic mine counter: red digits of seven segments, above the left half of the board.
#pragma once

#include <optional>

#include "screenshot/grid_scores.h"

namespace sweepkit::screenshot {

/// The mines less the flags, which may be below 0.
std::optional<int> read_seven_segment(const Bitmap& picture, const Grid& grid);

}  // namespace sweepkit::screenshot
