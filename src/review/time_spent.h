// Where one game's time went, click by click.
#pragma once

#include <span>
#include <vector>

#include "sweepkit/review/reasons.h"
#include "sweepkit/support/data.h"

namespace sweepkit {

/// The time from one effective click to the next, or to the fatal one. The members are all doubles,
/// so that a game's list can pass through a record as one matrix.
struct TimeSpent {
    static constexpr double kNone = -1;

    double time_s = 0;       ///< When it ended.
    double pattern = kNone;  ///< A Pattern, or none for a guess.
    double think_s = 0;      ///< As the field has it. The next three are its parts.
    double thought_s = 0;    ///< On the pattern or the guess itself.
    double unused_flag_s = 0;
    double wasted_s = 0;
    double moving_s = 0;
    double distance = 0;  ///< In cells. It is 0 where the moving time is not known.
    double lost_s = 0;    ///< The thought beyond that of a single hint in this game.
    double risk = 0;
    double guessed_past = kNone;  ///< A Pattern, for a needless guess.
    double is_fatal = 0;
};

std::vector<TimeSpent> time_spent_in(std::span<const ClickReason> clicks, const Board& board);

Data packed(std::span<const TimeSpent> times);
std::vector<TimeSpent> unpacked(const Data& matrix);

}  // namespace sweepkit
