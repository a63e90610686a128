// What two hints decide between them, and what players call it.
#pragma once

#include "solve/inference.h"
#include "solve/knowledge.h"

namespace sweepkit {

/// `filled` is one of the knowledge's hints_filled_by(hint).
Inference pair_inference(const Knowledge& knowledge, const SolverGrid& grid, int hint, int filled);

/// Every pair that decides anything. The best is the last: a longer pattern is quicker to see, and
/// then the first on the board.
std::vector<Inference> all_pairs(Knowledge& knowledge, const SolverGrid& grid);

}  // namespace sweepkit
