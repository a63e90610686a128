// The plain forms of the convolution kernel and of resampling, for tests.
#pragma once

#include "simd/convolution.h"
#include "sweepkit/io/bitmap.h"

namespace sweepkit::reference {

void convolve(const Convolution& layer, float* out);

Bitmap resample(const Bitmap& picture, const PixelBox& box, int width, int height);

}  // namespace sweepkit::reference
