// The plain form of the convolution kernel, for tests.
#pragma once

#include "simd/convolution.h"

namespace sweepkit::reference {

void convolve(const Convolution& layer, float* out);

}  // namespace sweepkit::reference
