// States side by side, a byte each, so that a sweep holds one state against many at once.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace sweepkit {

inline constexpr std::size_t kRivalsAGroup = 32;
using RivalRow = std::array<std::uint8_t, kRivalsAGroup>;

/// A group of rivals is a row of costs, these rows of the slots that their chains reach, and a row
/// for each branch: a lane in which states differ.
inline constexpr std::size_t kReachRows = 4;
inline constexpr std::size_t kHeadRows = 1 + kReachRows;

struct RivalMatch {
    std::size_t branches;
    /// Whoever pays a branch also pays its parent, so that a loss in the one is offset by a gain in
    /// the other. A parent comes later, and `branches` stands for none.
    const std::uint8_t* parents;
    /// The state, a byte a row.
    const std::uint8_t* own;
    /// A row for each branch, which are zero before and after.
    RivalRow* scratch;
    /// Of the group that was found: each rival's cost with the most that it can lose in fixed
    /// costs,
    RivalRow costs;
    /// and a bit for each that may still beat the state.
    std::uint32_t close;
};

}  // namespace sweepkit
