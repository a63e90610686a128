// Seconds as text. They never pass through floating point, where 0.29 s is not 290 ms.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sweepkit {

/// To milliseconds, from such as `-0.044`, `49.25` or `49,25`. Huge times are clamped, far past
/// what an Event holds.
std::optional<std::int64_t> parse_seconds(std::string_view text);

/// With three decimals.
std::string seconds_text(std::int64_t time_ms);

}  // namespace sweepkit
