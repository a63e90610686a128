// The distribution over every layout of a small board.
#pragma once

#include <cstdint>

#include "sweepkit/generate/sample.h"

namespace sweepkit {

/// How many layouts exact_sample() goes through. Throws Error, with that number, if it is too many.
std::int64_t layouts_to_count(const Request& request);

}  // namespace sweepkit
