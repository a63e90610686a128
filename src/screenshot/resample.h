// A part of a picture at another scale.
#pragma once

#include "sweepkit/io/bitmap.h"

namespace sweepkit::screenshot {

/// Each new pixel is the mean of the area that it stands for, or of one old pixel's area if that is
/// larger. What lies off the picture is black.
Bitmap resample(const Bitmap& picture, const PixelBox& box, int width, int height);

/// At its own scale. It must lie in the picture.
Bitmap part_of(const Bitmap& picture, int left, int top, int width, int height);

}  // namespace sweepkit::screenshot
