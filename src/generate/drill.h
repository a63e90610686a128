// Cuts a drill from a game, at the moment when it needs a pattern.
#pragma once

#include <optional>

#include "solve/deducer.h"

namespace sweepkit {

/// The piece has the mines that the player knows by then. A hint at its edge that would count a
/// cell beyond it is shown as safe, without its number. Returns nothing if the game has no such
/// moment, or if the piece is large or has no safe cell to find. The deducer's start must be safe.
std::optional<Position> drill_of(Pattern pattern, const Board& board, Deducer& deducer,
                                 Budget& budget);

}  // namespace sweepkit
