// What can be said of a position whose layouts are too many to count.
#pragma once

#include <optional>

#include "solve/odds.h"
#include "solve/reasoner.h"

namespace sweepkit {

struct Counted {
    std::optional<Odds> odds;  ///< Nothing, if no layout fits.
    /// How far the steps can look. With Reach::kNearbyOnly the odds tell nothing, and only the
    /// cells that the constraints have marked are decided.
    Reach reach = Reach::kWholeBoard;
};

/// Counts as odds_despite_doubts() does. If that proves hard, groups of nearby hints first decide
/// what they can, which mostly leaves few enough cells. Throws TooHard only if none is decided.
Counted count_or_decide_nearby(Position& position, Constraints& constraints, Budget& budget);

}  // namespace sweepkit
