// The two groups of three hints that players know by name. The middle hint faces five covered cells
// round a corner, and the hint on each side of it shares two of those.
#pragma once

#include <vector>

#include "solve/inference.h"
#include "solve/knowledge.h"

namespace sweepkit {

std::vector<Inference> all_corners(Knowledge& knowledge, const SolverGrid& grid);

}  // namespace sweepkit
