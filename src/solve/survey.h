// A position, with what single hints decide and the regions of the rest.
#pragma once

#include <span>
#include <vector>

#include "solve/knowledge.h"
#include "solve/regions.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

struct Survey {
    Survey(const Position& position, bool trust_flags);

    /// Heeds only these open cells' hints, which are by site. Returns whether they agree.
    bool heed(std::span<const int> some_hints, Budget& budget);

    Sites sites;
    Knowledge knowledge;
    Regions regions;
    std::vector<int> hints;  ///< The open cells that have a neighbour that is not.

  private:
    std::int64_t mines_;
    std::vector<std::uint8_t> status_;  // By site, as is the next.
    std::vector<std::uint8_t> numbers_;
};

}  // namespace sweepkit
