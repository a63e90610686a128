// The last rule that a reading must obey: some layout of mines fits all of it.
#pragma once

#include "screenshot/rules.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit::screenshot {

/// Without a mine count. A doubtful cell and a crossed-out flag are covered.
Position position_of(const Reading& reading);

/// Whether some layout fits. A position that is too hard to tell gets the benefit of the doubt.
bool has_layout(const Position& position);

/// Casts doubt on hints that no layout fits, and settles each choice of which only one letter fits.
/// Finds out too whether the hints need cells that the picture has cut off.
Reading fit_to_layouts(Choices choices, FoundBoard& board);

}  // namespace sweepkit::screenshot
