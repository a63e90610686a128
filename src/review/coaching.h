// What a coach says of many games. docs/coach.md has the method.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "solve/patterns.h"
#include "support/mean_of_games.h"
#include "sweepkit/clicks/prices.h"
#include "sweepkit/support/message.h"

namespace sweepkit {

/// In seconds, over all the games. They add up to the games' time.
struct TimeParts {
    double moving = 0;
    std::array<double, kPatterns.size()> thinking{};
    double guessing = 0;
    double unused_flags = 0;
    double wasted_clicks = 0;
    double rest = 0;  ///< After the last effective click of a game that was given up.
};

struct PatternFigures {
    Pattern pattern = Pattern::kSingle;
    std::int64_t count = 0;
    std::optional<double> median_s{};
    Estimate lost_s{};  ///< A game.
    std::int64_t guessed_past = 0;
    std::int64_t games_lost = 0;
};

struct Risks {
    std::int64_t count = 0;
    double expected_losses = 0;
    std::int64_t games_lost = 0;
    Estimate wins_cost{};  ///< Over all the games.
};

struct Luck {
    Risks forced{};
    Risks needless{};
    std::int64_t known_mines = 0;  ///< The games that were lost on a click that could not be safe.
};

struct GameMoment {
    std::string source{};
    std::int64_t game = 1;  ///< In its source, from 1.
    double time_s = 0;
};

enum class AdviceKind : std::uint8_t {
    kPattern,
    kNeedlessGuesses,
    kKnownMines,
    kUnusedFlags,
    kWastedClicks,
    kSlowMouse
};

struct Advice {
    AdviceKind kind = AdviceKind::kPattern;
    std::optional<Pattern> pattern{};
    std::optional<Estimate> seconds{};  ///< A game.
    std::optional<Estimate> wins{};     ///< Over all the games.
    std::vector<GameMoment> moments{};
    std::string drill{};  ///< A command.
    Message message{};
    std::string text{};
};

/// What all the games, or those of a month, come to.
struct GamesFigures {
    std::int64_t games = 0;
    std::int64_t wins = 0;
    double time_s = 0;
    TimeParts time_parts{};
    std::vector<PatternFigures> patterns{};
    Luck luck{};
};

struct MonthFigures : GamesFigures {
    std::string month{};  ///< Such as `2024-05`.
};

struct ClicksLost {
    ClickWaste waste = ClickWaste::kIdleClick;
    Estimate clicks{};  ///< A game.
};

struct Coaching : GamesFigures {
    std::vector<Advice> advice{};           ///< Up to three, from the one that would gain most.
    std::vector<MonthFigures> months{};     ///< Those with enough games, if there are two or more.
    std::vector<Message> caveats{};         ///< What the games cannot tell.
    std::vector<ClicksLost> clicks_lost{};  ///< From the most, if the games were priced.
    Language language = Language::kEnglish;
};

}  // namespace sweepkit
