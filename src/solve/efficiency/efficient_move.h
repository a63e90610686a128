// The efficient player's move, with its runners-up and its reason.
#pragma once

#include "support/budget.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// Takes the move that is most likely to win, which stands where there must be a guess. Throws
/// TooHard.
BestMove efficient_move(const Solution& solution, const SolveOptions& options, BestMove to_win,
                        Budget& budget);

}  // namespace sweepkit
