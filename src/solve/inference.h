// A Deduction before it is worded, with its cells by index.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solve/patterns.h"

namespace sweepkit {

/// Where the mines that are left lie in the range that the hints allow.
enum class CountFit : std::uint8_t { kLeast, kMost, kBetween };

struct Inference {
    Pattern pattern;
    std::vector<int> hints{};  ///< Of a pair, the one that fills the other comes first.
    std::vector<int> safe{};
    std::vector<int> mines{};
    /// The mines that each hint of a pair still needs, or that the board does.
    std::array<int, 2> needs{};
    /// The other hints that the pattern is named after. The step does not rest on them.
    std::vector<int> more_hints{};
    CountFit fit = CountFit::kBetween;
    bool reduced = false;

    [[nodiscard]] Rule rule() const { return row_of(pattern).rule; }
};

}  // namespace sweepkit
