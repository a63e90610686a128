// The one place where the doubts of a position limit what is said of it. Constraints has already
// added covered cells beyond each cut edge, so whatever the hints prove holds however far the board
// goes on.
#pragma once

#include <optional>

#include "solve/constraints.h"
#include "solve/odds.h"

namespace sweepkit {

/// The odds that hold despite the doubts, or nothing if no layout fits. It takes the mine count out
/// of the position where that must not be used.
std::optional<Odds> odds_despite_doubts(Position& position, const Constraints& constraints,
                                        Budget& budget);

/// Takes as given what the odds settle of the cells that were not seen, so that no step is about
/// them.
void settle_unseen_cells(Constraints& constraints, const Position& position, const Odds& odds);

/// Takes the doubtful cells out of the lists and the probabilities.
void withhold_doubtful_cells(Solution& solution);

}  // namespace sweepkit
