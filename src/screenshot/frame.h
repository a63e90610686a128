// Whether a board ends where its cells are seen to end.
#pragma once

#include "screenshot/find_board.h"

namespace sweepkit::screenshot {

/// Whether a frame or a page is seen along each edge of the grid, and goes round a corner. If not,
/// the picture's edge or another window may hide more cells.
ByEdge frames_of(const Bitmap& picture, const Grid& grid);

}  // namespace sweepkit::screenshot
