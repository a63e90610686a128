// The measures behind a suspicion. Each is taken of every game, and held against its limit later.
#pragma once

#include <cstddef>
#include <vector>

#include "support/codes.h"
#include "sweepkit/review/suspicion.h"

namespace sweepkit {

/// A game as the indicators look at it.
struct WatchedGame {
    struct Step {
        Click click;
        std::int64_t time_ms;      ///< It never steps back, and is at least 0.
        std::size_t number;        ///< Among all the clicks, those off the board too.
        std::size_t event;         ///< The number of the event that made the click.
        std::size_t first_opened;  ///< In `opened`, as is the next.
        std::size_t end_opened;

        [[nodiscard]] Suspicion::Moment moment() const {
            return {static_cast<double>(time_ms) / 1000, click.move.cell};
        }
    };
    struct OpenedCell {
        Cell cell;
        int hint;
        std::int64_t time_ms;
    };

    /// The replay must be playable, and outlive this.
    explicit WatchedGame(const Replay& watched);

    const Replay& replay;
    std::vector<Step> steps;         ///< The clicks on the board.
    std::vector<OpenedCell> opened;  ///< The safe cells, in order.
    std::int64_t solved_bbbv = 0;
};

struct Indicator {
    struct WeighedMoment {
        Suspicion::Moment moment;
        double weight;  ///< The heaviest are shown.
    };

    Code code;  ///< Its message takes the figure, the limit and the count.
    double limit;
    double figure = 0;
    std::int64_t count = 0;  ///< The clicks or movements that the figure is of.
    std::vector<WeighedMoment> moments{};
    bool less_is_suspect = false;

    [[nodiscard]] bool is_past_limit() const {
        return count > 0 && (less_is_suspect ? figure < limit : figure > limit);
    }
};

// Each adds the indicators that the game has enough clicks for.

/// Luck, flags, reactions and the pointer's foresight. The board must be small enough to solve.
/// Throws TooHard after the indicators that it has finished.
void add_indicators_of_knowledge(const WatchedGame& game, const Limits& limits,
                                 std::vector<Indicator>& indicators);
void add_indicators_of_timing(const WatchedGame& game, std::vector<Indicator>& indicators);
void add_indicators_of_path(const WatchedGame& game, std::vector<Indicator>& indicators);

}  // namespace sweepkit
