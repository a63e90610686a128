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

/// The guesses of one position.
struct Ranking {
    std::vector<GuessFeatures> features{};
    std::vector<float> worths{};  ///< They average 1.
};

/// A position that one of the guesses in another may lead to.
struct Outcome {
    ChanceExample example;
    std::size_t guess;  ///< Counted from 0.
    float share;        ///< The chance that it does.
};

using Comparison = std::vector<Outcome>;

struct Examples {
    std::vector<ChanceExample> chances{};
    /// Positions with safe cells, each with the chance once its board had given up all that follow.
    std::vector<ChanceExample> outlooks{};
    std::vector<Ranking> rankings{};
    std::vector<Comparison> comparisons{};
};

/// Plays the boards numbered from `first`, of a mix of sizes, with these weights. Comparisons
/// take a second click's look ahead, and so most of the time.
Examples examples_from_games(const Weights& weights, std::int64_t first, int count,
                             bool with_comparisons);

}  // namespace sweepkit::train
