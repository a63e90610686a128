// Inputs that are aimed at the faults of real solutions, and random ones.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "judge/problems.h"

namespace sweepkit {

struct TestCase {
    std::string_view name;
    std::string_view catches;
    Boards boards;
};

/// The small cases come first. A seed gives the same set in every release.
std::vector<TestCase> test_set(const Problem& problem, std::uint64_t seed);

/// Small boards of any density. The input depends on the seed and its index alone.
Boards random_input(const Problem& problem, std::uint64_t seed, std::int64_t index);

}  // namespace sweepkit
