// From a choice of chords to the clicks that play it.
#pragma once

#include "clicks/chord_map.h"

namespace sweepkit {

/// A left click as it is, or a chord after the right clicks that flag its mines.
std::vector<Move> with_flags(const Game& game, const Move& move);

/// The game must have no guess rule. Gives the clicks that clear the game, of which there are at
/// most clicks_with() the chords.
std::vector<Move> moves_for(const Game& game, const ChordMap& map, const Chords& chords);

}  // namespace sweepkit
