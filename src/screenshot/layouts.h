// The last rule that a reading must obey: some layout of mines fits all of it.
#pragma once

#include "screenshot/rules.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit::screenshot {

/// With its doubts, and without a mine count. A crossed-out flag is a covered cell.
Position position_of(const Reading& reading, const FoundBoard& board);

/// Whether some layout fits. A position that is too hard to tell gets the benefit of the doubt.
bool has_layout(const Position& position);

/// Casts doubt on hints that no layout fits, and settles each choice of which only one letter fits.
/// Finds out too whether the hints need cells beyond an edge.
Reading fit_to_layouts(Choices choices, FoundBoard& board);

}  // namespace sweepkit::screenshot
