// The cheapest choice of chords, by dynamic programming along a frontier.
#pragma once

#include <optional>

#include "clicks/chord_map.h"
#include "support/budget.h"

namespace sweepkit {

/// Returns nothing if the frontier is too wide, or the time or memory runs out. No state is ever
/// dropped for want of them, so a result is proved.
std::optional<Chords> cheapest_chords(ChordMap map, Budget& budget);
/// The same, for a map whose needless candidates have been dropped.
std::optional<Chords> sweep_candidates(const ChordMap& map, Budget& budget);

}  // namespace sweepkit
