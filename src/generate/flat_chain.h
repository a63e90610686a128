// A Markov chain that learns to spend equal time at every 3BV, as in Wang-Landau sampling, and so
// finds how rare each is.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "generate/layout_block.h"
#include "generate/metropolis.h"

namespace sweepkit {

/// Its kLaidBoards layouts move side by side, and share what they learn.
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
    // These go by 3BV.
    std::vector<std::int64_t> costs_;
    std::vector<std::int64_t> visits_;
};

}  // namespace sweepkit
