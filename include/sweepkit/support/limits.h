// What a search for an exact answer may spend.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "sweepkit/support/callbacks.h"
#include "sweepkit/support/error.h"

namespace sweepkit {

/// For one call, which is of one board, position or game.
struct Limits {
    double time_limit = 10;                             ///< In seconds. Infinity is no limit.
    std::int64_t memory_limit = std::int64_t{1} << 30;  ///< In bytes.
    /// Hears the milliseconds spent and allowed, many times a second.
    HearProgress progress{};
    /// When the time began to run. Without it, that is when the call begins.
    std::optional<std::chrono::steady_clock::time_point> began{};

    /// Returns limits whose time is running, so that the calls that are given them share it.
    [[nodiscard]] Limits running() const {
        return {time_limit, memory_limit, progress,
                began ? *began : std::chrono::steady_clock::now()};
    }
};

/// Thrown where an exact answer would take more than the limits allow.
class TooHard : public Error {
  public:
    using Error::Error;
};

}  // namespace sweepkit
