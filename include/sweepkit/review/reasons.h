// Why each click of a game was right, and how long the player thought. docs/coach.md has the
// method.
#pragma once

#include <optional>
#include <vector>

#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// The first click, and one that opens and flags nothing, has neither a pattern nor is it a guess.
struct ClickReason {
    Click click{};
    double time_s = 0;  ///< It never steps back, and lies within the game's time.
    /// The hardest step of the easiest way to what the click opened or flagged. A step that an
    /// earlier click needed is known already, and counts as a single hint.
    std::optional<Pattern> pattern{};
    bool reduced = false;
    bool is_follow_up = false;  ///< The click needed no step that an earlier one had not.
    std::vector<Cell> hints{};  ///< Those of the pattern.
    bool is_guess = false;      ///< Nothing proved it right.
    /// The chance that it would open a mine. The first click has none.
    std::optional<double> risk{};
    /// For a needless guess: the pattern that would have proved the cell a mine, or the nearest
    /// cell safe.
    std::optional<Pattern> guessed_past{};
    /// The rest is since the last effective click, and empty or 0 until there is one.
    double distance = 0;  ///< In cells, by the straight way.
    double moving_s = 0;  ///< What that way takes this player in this game.
    std::optional<double> think_s{};
};

/// One for each click. Throws Error unless the replay is_playable(), and TooHard.
[[nodiscard]] std::vector<ClickReason> reasons_by_click(const Replay& replay,
                                                        const Limits& limits = {});

}  // namespace sweepkit
