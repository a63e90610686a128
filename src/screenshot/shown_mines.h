// Mines show only once a game is over. In any other they are something else, misread.
#pragma once

#include "screenshot/find_board.h"
#include "screenshot/letters.h"

namespace sweepkit::screenshot {

/// Casts doubt on the mines and the crossed-out flags, unless they account for every hint.
void doubt_shown_mines(Reading& reading, const FoundBoard& board);

}  // namespace sweepkit::screenshot
