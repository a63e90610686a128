// What a search for an exact answer may spend.
#pragma once

#include <cstdint>

#include "sweepkit/support/callbacks.h"

namespace sweepkit {

/// For one board or position.
struct Limits {
    double time_limit = 10;                             ///< In seconds. Infinity is no limit.
    std::int64_t memory_limit = std::int64_t{1} << 30;  ///< In bytes.
    /// Hears the milliseconds spent and allowed, many times a second.
    HearProgress progress{};
};

}  // namespace sweepkit
