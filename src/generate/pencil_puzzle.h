// Makes a pencil puzzle of a layout. Seeds are promised for good, so no step may ever change.
//
// Every safe cell begins with its hint. The hints are shuffled, and each in turn is taken away if
// the rules still decide every cell. A hint that is needed stays so as others go, so one pass
// leaves none to spare.
#pragma once

#include <optional>

#include "simd/random.h"
#include "support/budget.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

struct PencilPuzzle {
    Position position;
    Difficulty difficulty;  ///< It may be easier than the rules that were allowed.
};

/// Returns nothing if the rules do not decide the layout even with all its hints. Throws TooHard.
std::optional<PencilPuzzle> pencil_puzzle_of(const Board& board, Difficulty rules, bool gives_count,
                                             RandomState& random, Budget& budget);

}  // namespace sweepkit
