// Which cells of a board are in plain sight, and not under another window.
#pragma once

#include "screenshot/find_board.h"
#include "screenshot/letters.h"
#include "screenshot/symbols.h"

namespace sweepkit::screenshot {

/// How far each cell can be taken for what it looks like.
CellMap<Trust> trust_in_sight(const FoundBoard& board, const std::vector<SymbolGroup>& groups);

}  // namespace sweepkit::screenshot
