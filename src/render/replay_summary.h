// What every kind of picture says about a replay.
#pragma once

#include <string>
#include <vector>

#include "sweepkit/replay/replay.h"

namespace sweepkit {

/// A digit, `.` for covered, `?`, `F` or `f` for a right or wrong flag, `*` for a mine and `X` for
/// one that went off. Mines and wrong flags show only once the game is over.
char symbol_in(const Game& game, Cell cell, bool is_abandoned = false);

struct ReplaySummary {
    /// The replay must be playable.
    explicit ReplaySummary(const Replay& replay);

    /// Lines to go under the headline.
    [[nodiscard]] std::vector<std::string> details(bool with_player) const;

    struct Step {
        double time_s;
        std::int64_t solved_bbbv;
    };

    Game game{Board()};
    Figures figures;
    std::string headline;
    std::string player;  ///< Printable.
    std::vector<std::string> notes;
    std::vector<Event> path;
    std::vector<Event> wasted;
    std::vector<Step> pace;  ///< Each rise of the solved 3BV.
};

/// "7 wasted clicks of 151"
std::string wasted_text(const ReplaySummary& summary);

}  // namespace sweepkit
