// Chooses the click that keeps the game's clicks fewest. It is given only what a player sees.
//
// 1. A flag on a provably safe cell is taken off.
// 2. While a safe cell may still tell something, the options are the left clicks and chords that
//    lead to one, with the flags that a chord lacks. A network estimates what each will cost, and
//    the cheapest is played. Safe cells that tell nothing wait, as a later chord or opening may
//    take them for free. Without flags, the cost is the chance that an opening would.
// 3. Then the safe cells that are left are cleared in the fewest clicks, by the exact search.
// 4. Only then is there a guess, which is the caller's to choose.
#pragma once

#include <vector>

#include "solve/efficiency/outlook.h"

namespace sweepkit {

class EfficientPlayer {
  public:
    enum class Basis : std::uint8_t { kWrongFlag, kEstimate, kPlan, kGuess };

    struct Option {
        Move move;  ///< The next click, which may be a flag for the chord.
        Move goal;  ///< The left click or chord that it leads to.
        int flags;  ///< Those that the goal still needs.
        int cells;  ///< Those that the goal opens, before any zero spreads.
        float waste;
        float cost;
    };
    struct Choice {
        Basis basis;
        std::vector<Option> options;  ///< From the best. A guess has none.
        int planned_clicks = 0;
    };

    /// The weights must outlive it.
    EfficientPlayer(const SolverGrid& grid, bool uses_flags,
                    std::span<const float> weights = fitted_click_weights());

    /// The position must have a mine count, and some layout must fit it. Throws TooHard.
    Choice choose(const Position& position, bool trust_flags, Budget& budget);

    /// These two are of the position that was last given.
    [[nodiscard]] const SolvedPosition& solved() const { return solved_; }
    [[nodiscard]] const Outlook& outlook() const { return outlook_; }

  private:
    std::vector<Move> telling_moves(const Position& position);
    Choice estimate(const Position& position);
    Choice plan(const Position& position, Budget& budget) const;

    SolverGrid grid_;
    bool uses_flags_;
    SolvedPosition solved_;
    Outlook outlook_;
    ClickNetwork network_;
    std::vector<MoveFeatures> features_;
};

}  // namespace sweepkit
