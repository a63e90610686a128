// Makes a choice of chords cheaper on a board that is too hard to sweep whole.
#pragma once

#include "clicks/chord_map.h"
#include "support/budget.h"

namespace sweepkit {

/// Sweeps one window of the board after another, with the chords outside it held as they are.
Chords improve_chords(const ChordMap& map, const Chords& chords, Budget& budget);

}  // namespace sweepkit
