#include "review/story.h"

#include <algorithm>
#include <array>
#include <functional>

#include "solve/reasons.h"
#include "support/message.h"

namespace sweepkit {
namespace {

Message click_message(const Move& move) {
    const Data cell = cell_value(move.cell);
    return move.action == Action::kChord ? message(Code::kChordOn, cell)
                                         : message(Code::kLeftClickOn, cell);
}

Message click_message(const Move& move, std::int64_t flags) {
    return flags > 0 ? message(Code::kAfterFlags, flags, click_message(move)) : click_message(move);
}

class Story {
  public:
    explicit Story(const Review& review) : review_(review) {}

    std::string tell(const Plan* plan) && {
        say(0, verdict_message(review_));
        if (review_.loss) tell_loss(*review_.loss);
        tell_guesses();
        tell_pauses();
        tell_clicks(plan);
        return std::move(text_);
    }

  private:
    void say(int depth, const Message& line) {
        text_.append(2 * depth, ' ').append(text_in(review_.language, line)) += '\n';
    }

    void tell_steps(int depth, std::span<const Deduction> steps) {
        constexpr std::size_t kMostTold = 4;
        if (steps.size() > kMostTold) {
            say(depth, message(Code::kEarlierSteps, steps.size() - kMostTold));
            steps = steps.last(kMostTold);
        }
        for (const Deduction& step : steps) say(depth, step.reason);
    }

    void tell_loss(const Loss& loss) {
        const Guess& click = loss.click;
        say(1, message(Code::kFatalClick, click_message(click.move), rounded_percent(click.risk)));
        if (!loss.wrong_flags.empty() && !loss.mines.empty())
            say(1,
                message(Code::kFatalChord, cells_value(loss.mines), cells_value(loss.wrong_flags)));
        if (loss.known_mine) say(1, message(Code::kWasAMine, cell_value(*loss.known_mine)));
        tell_steps(2, loss.why_mine);
        if (click.was_due) return;
        const Data safest = cell_value(click.safest);
        say(1, click.was_needless()
                   ? message(Code::kWasSafe, safest)
                   : message(Code::kLeastRiskWas, rounded_percent(click.least_risk), safest));
        tell_steps(2, loss.why_safe);
    }

    void tell_guesses() {
        const std::vector<Guess>& guesses = review_.guesses;
        const auto needless =
            std::count_if(guesses.begin(), guesses.end(), std::mem_fn(&Guess::was_needless));
        text_ += '\n';
        say(0, guesses.empty() ? message(Code::kNoGuesses)
                               : message(Code::kGuessesMade, guesses.size(), needless));
        for (const Guess& guess : guesses) {
            say(1, guess_message(guess));
            if (guess.win_probability_lost > 0.0)
                say(2,
                    message(Code::kGuessThrewAway, rounded_percent(*guess.win_probability_lost)));
        }
    }

    void tell_pauses() {
        if (review_.pauses.empty()) return;
        text_ += '\n';
        say(0, message(Code::kLongestPauses));
        for (const auto& [time_s, length_s, steps, move] : review_.pauses) {
            if (steps.empty()) {
                say(1, message(Code::kPauseBeforeGuess, length_s, time_s));
            } else if (move.action == Action::kFlag) {
                say(1, message(Code::kPauseBeforeFlag, length_s, time_s, cell_value(move.cell)));
            } else {
                say(1, message(Code::kPauseBeforeClick, length_s, time_s, click_message(move)));
            }
            tell_steps(2, steps);
        }
    }

    void tell_clicks(const Plan* plan) {
        const Score& score = review_.figures.score;
        text_ += '\n';
        say(0, message(Code::kClicksWasted, score.cl() - score.ce, score.cl(),
                       score.left - score.lce, score.right - score.rce, score.chord - score.dce));
        if (plan == nullptr) return;
        const Data doubt = plan->proved ? Data() : message_value(Code::kFewestNotProved);
        say(0, message(Code::kFewestClicksAre, plan->clicks(), doubt, score.cl()));
        if (!review_.dear_clicks.empty()) say(0, message(Code::kDearestClicks));
        for (const DearClick& click : review_.dear_clicks) say(1, dear_click_message(click));
    }

    const Review& review_;
    std::string text_;
};

}  // namespace

std::string_view name_of(GameVerdict verdict) noexcept {
    constexpr std::array kNames{"won",        "unfinished", "known-mine", "needless-guess",
                                "poor-guess", "unlucky"};
    return kNames[static_cast<std::size_t>(verdict)];
}

Message verdict_message(const Review& review) {
    constexpr std::array<Code, 6> kByVerdict{{Code::kGameWon, Code::kGameUnfinished,
                                              Code::kLostOnKnownMine, Code::kLostOnNeedlessGuess,
                                              Code::kLostOnPoorGuess, Code::kLostByBadLuck}};
    if (review.loss && review.loss->click.was_due)
        return message(Code::kLostOnFiftyFifty, review.figures.time_s);
    if (review.loss && review.loss->click.riskier_but_best)
        return message(Code::kLostOnBestMove, review.figures.time_s);
    return message(kByVerdict.at(static_cast<std::size_t>(review.verdict)), review.figures.time_s);
}

Message guess_message(const Guess& guess) {
    const Message click = click_message(guess.move);
    const double risk = rounded_percent(guess.risk);
    const Data safest = cell_value(guess.safest);
    if (guess.was_due) return message(Code::kGuessWasDue, guess.time_s, click);
    if (guess.was_needless())
        return message(Code::kGuessWasNeedless, guess.time_s, click, risk, safest);
    if (guess.riskier_but_best) return message(Code::kGuessWasBest, guess.time_s, click, risk);
    return guess.was_safest() ? message(Code::kGuessWasSafest, guess.time_s, click, risk)
                              : message(Code::kGuessWasPoor, guess.time_s, click, risk, safest,
                                        rounded_percent(guess.least_risk));
}

Message dear_click_message(const DearClick& click) {
    return message(Code::kDearClick, click.time_s, click_message(click.move, click.flags),
                   click.cost, click_message(click.better, click.better_flags), click.better_cost);
}

std::string story_of(const Review& review, const Plan* plan) {
    return Story(review).tell(plan);
}

}  // namespace sweepkit
