// The distances at which a picture's edges repeat, and where they do.
#pragma once

#include "screenshot/edges.h"

namespace sweepkit::screenshot {

inline constexpr double kSmallestCell = 9;

/// The sizes that a cell may have, the likeliest first.
std::vector<ByAxis<double>> likely_cell_sizes(const ByAxis<Strips>& edges, const Bitmap& picture);

struct Repeats {
    ByAxis<double> strongest;  ///< The point around which the most edges repeat.
    PixelBox extent;           ///< Roughly how far they go on from there.
};

Repeats where_edges_repeat(const ByAxis<Strips>& edges, ByAxis<double> cell);

}  // namespace sweepkit::screenshot
