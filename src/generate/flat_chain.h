// A Markov chain that learns to spend equal time at every 3BV, as in Wang-Landau sampling, and so
// finds how rare each is.
//
// A step moves a random mine to a random safe cell, and is accepted or not by the Metropolis rule,
// with a cost for each 3BV. A chain is 16 layouts that step side by side in SIMD lanes, and share
// those costs.
//
// 1. For the first third of the steps, each visit raises the cost of its 3BV, as in Wang-Landau
//    sampling. That drives the layouts out to both ends. The rise shrinks in time, at last as 1/t
//    (Belardinelli and Pereyra).
// 2. For the rest the costs are fixed, so it is a plain Markov chain that spends about equal time
//    at every 3BV. A share is its visits divided by its weight, scaled so that all add up to 1.
//    Costs that were learnt badly widen the error, and do not move the estimate.
//
// Tests hold the estimates and their errors against exact counts of small boards.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "generate/layout_block.h"
#include "generate/metropolis.h"

namespace sweepkit {

/// A chain's kLaidBoards layouts move side by side, and share what they learn.
class FlatChain {
  public:
    static constexpr std::int64_t kStepsARound = 256 * kLaidBoards;

    /// Enough for an error of a few percent. Both the values and their depth grow with the cells.
    static std::int64_t usual_rounds(const Recipe& recipe);

    /// The recipe must outlive the chain. Chains of different numbers are independent.
    FlatChain(const Recipe& recipe, std::uint64_t number, std::int64_t rounds);

    /// Returns whether any is left.
    bool run_round();

    /// Once all have run: for each 3BV that was reached, the log10 of its share of the layouts.
    [[nodiscard]] std::map<std::int64_t, double> log10_shares() const;

  private:
    [[nodiscard]] std::int64_t gain() const;
    void step(std::int64_t gain);

    const Recipe& recipe_;
    std::int64_t rounds_;
    std::int64_t round_ = 0;
    RandomState random_{};
    LayoutBlock block_;
    std::vector<FreeCells> cells_;
    std::array<std::int64_t, kLaidBoards> bbbv_{};
    // The vectors below are indexed by 3BV.
    std::vector<std::int64_t> costs_;
    std::vector<std::int64_t> visits_;
};

}  // namespace sweepkit
