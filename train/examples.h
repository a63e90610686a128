// What the networks learn from: the positions of their own games, each with a better estimate.
#pragma once

#include <cstdint>
#include <vector>

#include "solve/best/network.h"

namespace sweepkit::train {

struct ChanceExample {
    Features features;
    float chance;
};

struct Candidate {
    GuessFeatures features;
    float worth;  ///< Those of one position average 1.
};

struct Outcome {
    Features features;
    float share;  ///< Its chance.
};

struct GuessExample {
    std::vector<Outcome> outcomes{};
    float chance = 0;  ///< What their chances, times their shares, should add up to.
};

struct Examples {
    std::vector<ChanceExample> chances{};
    std::vector<std::vector<Candidate>> rankings{};
    std::vector<std::vector<GuessExample>> comparisons{};
};

/// Plays the boards numbered from `first`, of a mix of sizes, with these weights. Comparisons
/// take a second click's look ahead, and so most of the time.
Examples examples_from_games(const Weights& weights, std::int64_t first, int count,
                             bool with_comparisons);

}  // namespace sweepkit::train
