// The players' names for the steps of reasoning. Each may be turned or mirrored.
#pragma once

#include <cstdint>
#include <string_view>

namespace sweepkit {

/// From the easiest. src/solve/patterns.h has the argument of each.
enum class Pattern : std::uint8_t {
    kSingle,
    kOneOne,
    kOneTwo,
    kOneTwoOne,
    kOneTwoTwoOne,
    kTwoOneTwo,
    kHole,
    kPair,
    kOneThreeOneCorner,
    kTwoTwoTwoCorner,
    kGroup,
    kCount,
};

/// Such as `1-2-1` or `1-3-1 corner`.
[[nodiscard]] std::string_view name_of(Pattern pattern) noexcept;
/// Throws Error for another name.
[[nodiscard]] Pattern pattern_named(std::string_view name);

}  // namespace sweepkit
