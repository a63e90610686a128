// A board's picture in pixels, in as much detail as its size allows.
#pragma once

#include "render/image.h"
#include "sweepkit/render/show.h"

namespace sweepkit {

Image board_image(const Board& board, const PictureOptions& options = {});

}  // namespace sweepkit
