// The cheapest choice of chords, or a cheap one on a board that is too hard to sweep whole.
#pragma once

#include <functional>

#include "clicks/chord_map.h"
#include "support/budget.h"

namespace sweepkit {

struct BestChords {
    Chords chords;
    bool proved;
};

/// Where the whole sweep fails, sweeps one window of the board after another, with the chords
/// outside it held as they are.
BestChords best_chords(const ChordMap& map, Budget& budget,
                       const std::function<Chords()>& first_guess);

}  // namespace sweepkit
