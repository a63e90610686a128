// States side by side, a byte each, so that a sweep holds one state against many at once.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace sweepkit {

inline constexpr std::size_t kRivalsAGroup = 64;
struct alignas(kRivalsAGroup) RivalRow : std::array<std::uint8_t, kRivalsAGroup> {};

/// A group of rivals is a row of costs, these rows of the slots that their chains reach, a row that
/// counts those chains, and a row for each branch: a lane in which states differ.
inline constexpr std::size_t kReachRows = 4;
inline constexpr std::size_t kHeadRows = 2 + kReachRows;

inline constexpr std::size_t kMatchedChains = 4;

/// Whoever pays a branch also pays its parent, so that a loss in the one is offset by a gain in the
/// other. A list has each branch straight after all that lie below it.
struct Branch {
    std::uint8_t lane;
    /// The place in the list of the first below it, from 1, or 0 for none.
    std::uint8_t first_below;
    std::int8_t least_loss;  ///< 0 if none is below it, as there is then nothing to offset.
};

struct RivalMatch {
    /// Of the rivals that were found: each one's cost with the most that it can lose in fixed
    /// costs,
    std::array<std::uint8_t, kRivalsAGroup> costs;
    /// and a bit for each that may still beat the state. Both go by its place in its group.
    std::uint64_t close;

    std::span<const Branch> branches;
    const RivalRow* rows;
    std::size_t rivals;
    RivalRow* scratch;  ///< A row of zeros, and one more for each branch.

    // The state.
    const std::uint8_t* lanes;
    /// The chains' ends, as the rows of reach have slots, or 0.
    std::array<std::uint32_t, kMatchedChains> chain_ends;
    std::uint8_t chains;
    std::uint8_t cost;
};

}  // namespace sweepkit
