// A Deduction before it is worded, with its cells by index.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// Where the mines that are left lie in the range that the hints allow.
enum class CountFit : std::uint8_t { kLeast, kMost, kBetween };

struct Inference {
    Rule rule;
    std::vector<int> hints{};  ///< Of a pair, the one that fills the other comes first.
    std::vector<int> safe{};
    std::vector<int> mines{};
    /// The mines that each hint of a pair still needs, or that the board does.
    std::array<int, 2> needs{};
    std::string_view pattern{};
    CountFit fit = CountFit::kBetween;
};

}  // namespace sweepkit
