// A position, with what single hints decide and the regions of the rest.
#pragma once

#include <span>
#include <vector>

#include "solve/knowledge.h"
#include "solve/regions.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

struct Constraints {
    Constraints(const Position& position, bool trust_flags);

    /// Begins afresh with only these open cells' hints, which are by index.
    void open_hints(std::span<const int> some_hints);
    /// The same, and applies them. Returns whether they agree.
    bool use_hints(std::span<const int> some_hints, Budget& budget);

    SolverGrid grid;
    Knowledge knowledge;
    Regions regions;
    std::vector<int> hints;  ///< The open cells whose hints bear on the position.

  private:
    std::int64_t mines_;
    std::vector<std::uint8_t> status_;  // By index, as are the numbers.
    std::vector<std::uint8_t> numbers_;
};

}  // namespace sweepkit
