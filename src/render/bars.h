// A histogram as a few bars of equal width, for the terminal and for pictures.
#pragma once

#include <cstdint>
#include <vector>

#include "sweepkit/generate/sample.h"

namespace sweepkit {

struct Bars {
    /// About `most` bars at the most. The histogram must not be empty.
    Bars(const Histogram& histogram, int most);

    std::int64_t first = 0;  ///< The least value of the first bar.
    std::int64_t width = 1;  ///< The values to a bar.
    std::vector<std::int64_t> boards;
    std::int64_t tallest = 0;
};

}  // namespace sweepkit
