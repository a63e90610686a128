// The best move with its runners-up and its reason, and other moves held against it.
#pragma once

#include <optional>

#include "support/budget.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// The options must ask for it. Throws TooHard, and Error without a mine count.
BestMove best_move(const Solution& solution, const SolveOptions& options, Budget& budget);

/// For a position with no cell left to open.
BestMove won_already(Language language);

struct GuessRating {
    bool is_best = false;  ///< It is as good as the best, within what can be told.
    std::optional<double> win_probability_lost{};  ///< Against the best move, where that is exact.
};

/// For a cell that is in doubt. Unless `thorough`, it only tries the exact search. Throws TooHard.
GuessRating rate_guess(const Position& position, Cell cell, bool thorough, const Limits& limits);

}  // namespace sweepkit
