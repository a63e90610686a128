// From a choice of chords to the clicks that play it.
#pragma once

#include "clicks/chord_map.h"

namespace sweepkit {

/// The clicks that clear the game, of which there are at most clicks_with() the chords.
std::vector<Move> moves_for(const Game& game, const ChordMap& map, const Chords& chords);

}  // namespace sweepkit
