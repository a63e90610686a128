// A recorded game click by click, with what its player could know.
#pragma once

#include <functional>

#include "sweepkit/solve/solve.h"

namespace sweepkit {

struct SeenClick {
    const Click& click;
    const Game& game;        ///< After the click.
    const Position& before;  ///< With the player's flags.
    bool is_first;           ///< No cell was open before it.
    /// The solution of `before`, if the click is not the first, and opened a cell that was not
    /// provably safe.
    const Solution* guessed_in;
    bool was_due;  ///< The guess was of a 50/50 that had to be taken some time.

    [[nodiscard]] bool is_needless() const {
        return guessed_in != nullptr && !guessed_in->safe.empty() && !was_due;
    }
    /// The cells that the click itself opened or flagged, before any zero among them spread.
    [[nodiscard]] std::vector<Cell> cells() const;
};

/// The limits must be running, as they are for the whole game. Throws Error unless the replay
/// is_playable(), and TooHard.
void for_each_click(const Replay& replay, const Limits& limits,
                    const std::function<void(const SeenClick&)>& visit);

/// The chance that a guess opens a mine.
double risk_of(const Move& move, const Solution& solution, const Limits& limits);

/// The chance that a left click or a chord opens no mine. The solution must have the mine count.
double chance_to_survive(const Move& move, const Solution& solution, const Limits& limits);

}  // namespace sweepkit
