// The order in which a sweep decides the candidates. Its work grows exponentially with the width
// of the frontier between the decided and the undecided.
#pragma once

#include <vector>

#include "clicks/chord_map.h"
#include "support/budget.h"

namespace sweepkit {

/// The candidates' indices. The order is the same each time, unless the time runs out.
std::vector<int> order_sweep(const ChordMap& map, Budget& budget);

}  // namespace sweepkit
