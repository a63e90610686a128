// A recorded game judged by what its player could know. docs/speed-players.md has the rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sweepkit/clicks/clicks.h"
#include "sweepkit/clicks/prices.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// A game gets the first that fits.
enum class GameVerdict : std::uint8_t {
    kWon,
    kUnfinished,
    kKnownMine,      ///< Lost on a cell that was provably a mine.
    kNeedlessGuess,  ///< Lost on a guess while another cell was provably safe.
    kPoorGuess,      ///< Lost on a forced guess, neither the safest nor the best move.
    kUnlucky,  ///< Lost on a forced guess of the least risk, on the best move, or on a 50/50 that
               ///< was due.
};

/// Such as `known-mine`.
[[nodiscard]] std::string_view name_of(GameVerdict verdict) noexcept;

/// A left click or a chord that opened a cell that was not provably safe.
struct Guess {
    double time_s = 0;
    Move move{};
    double risk = 0;  ///< For a chord, of a mine in any cell that it opens.
    Cell safest{};    ///< The nearest of the cells with the least risk.
    double least_risk = 0;
    bool riskier_but_best = false;  ///< The guess was forced and not the safest, but the best move.
    /// Against the best move, where that is exact and the click risked one cell.
    std::optional<double> win_probability_lost{};
    bool was_due = false;  ///< It was a 50/50 that no hint would ever have decided.

    [[nodiscard]] bool was_needless() const noexcept { return least_risk == 0 && !was_due; }
    /// Risks that differ by rounding alone are equal.
    [[nodiscard]] bool was_safest() const noexcept { return risk <= least_risk * (1 + 1e-9); }
    [[nodiscard]] bool was_poor() const noexcept {
        return !was_safest() && !riskier_but_best && !was_due;
    }
};

// The steps in these start from the player's flags that were provably right.

struct Loss {
    Guess click{};
    std::vector<Cell> mines{};          ///< The mines that went off.
    std::vector<Cell> wrong_flags{};    ///< The wrong flags round a fatal chord.
    std::optional<Cell> known_mine{};   ///< A mine that went off and was provably one.
    std::vector<Deduction> why_mine{};  ///< The way to that.
    std::vector<Deduction> why_safe{};  ///< The way to `click.safest`, if that was safe.
};

/// The time between two clicks that changed anything.
struct Pause {
    double time_s = 0;  ///< The time at which the pause began.
    double length_s = 0;
    /// The easiest way to what the click that ended it opened or flagged, if that could be proved.
    std::vector<Deduction> steps{};
    Move move{};  ///< That click.
};

/// A left click or a chord, with the flags just before it, that cost more than the efficient
/// player's.
struct DearClick {
    double time_s = 0;    ///< That of the first of those clicks.
    Position position{};  ///< Before it.
    Move move{};
    std::int64_t flags = 0;
    std::int64_t cost = 0;
    Move better{};
    std::int64_t better_flags = 0;
    std::int64_t better_cost = 0;
};

struct Review {
    GameVerdict verdict = GameVerdict::kUnfinished;
    Figures figures{};
    std::optional<Loss> loss{};
    std::vector<Guess> guesses{};  ///< After the first click, a fatal one too.
    std::vector<Pause> pauses{};   ///< The three longest, from the longest.
    /// The position before the fatal click, or else the riskiest guess, or else the end of the
    /// longest pause, with the steps that were to be had.
    Solution moment{};
    std::optional<Guess> decisive_click{};  ///< The click or guess that `moment` comes before.
    Language language = Language::kEnglish;
    /// review() leaves this empty, as it takes far longer than the rest. A caller sets
    /// dear_clicks().
    std::vector<DearClick> dear_clicks{};
};

struct ReviewOptions {
    Limits limits{};  ///< For the whole game.
    Language language = Language::kEnglish;
};

/// Throws Error unless the replay is_playable(), and TooHard.
[[nodiscard]] Review review(const Replay& replay, const ReviewOptions& options = {});

/// Up to three, from the dearest. The prices are the game's prices_by_click(). Throws TooHard.
[[nodiscard]] std::vector<DearClick> dear_clicks(const Replay& replay,
                                                 const std::vector<ClickPrice>& prices,
                                                 const Limits& limits = {});

/// Lines of text. With the board's fewest_clicks() as the plan, it compares the game's with those.
[[nodiscard]] std::string story_of(const Review& review, const Plan* plan = nullptr);

}  // namespace sweepkit
