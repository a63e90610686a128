// The callbacks that take output and hear progress.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace sweepkit {

/// Takes output as it is made. What it throws reaches the caller unchanged.
using Write = std::function<void(std::string_view bytes)>;

/// Hears how far long work has come, on the calling thread. `total` is 0 where it is not known.
/// Returning false ends the work with Cancelled.
using Progress = std::function<bool(std::int64_t done, std::int64_t total)>;

}  // namespace sweepkit
