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
    return move.action == Action::kChord ? message("chord-on", cell)
                                         : message("left-click-on", cell);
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
            say(depth, message("earlier-steps", steps.size() - kMostTold));
            steps = steps.last(kMostTold);
        }
        for (const Deduction& step : steps) say(depth, step.reason);
    }

    void tell_loss(const Loss& loss) {
        const Guess& click = loss.click;
        say(1, message("fatal-click", click_message(click.move), rounded_percent(click.risk)));
        if (!loss.wrong_flags.empty() && !loss.mines.empty())
            say(1, message("fatal-chord", cells_value(loss.mines), cells_value(loss.wrong_flags)));
        if (loss.known_mine) say(1, message("was-a-mine", cell_value(*loss.known_mine)));
        tell_steps(2, loss.why_mine);
        const Data safest = cell_value(click.safest);
        say(1, click.was_needless()
                   ? message("was-safe", safest)
                   : message("least-risk-was", rounded_percent(click.least_risk), safest));
        tell_steps(2, loss.why_safe);
    }

    void tell_guesses() {
        const std::vector<Guess>& guesses = review_.guesses;
        const auto needless =
            std::count_if(guesses.begin(), guesses.end(), std::mem_fn(&Guess::was_needless));
        text_ += '\n';
        say(0, guesses.empty() ? message("no-guesses")
                               : message("guesses-made", guesses.size(), needless));
        for (const Guess& guess : guesses) {
            say(1, guess_message(guess));
            if (guess.win_probability_lost > 0.0)
                say(2, message("guess-threw-away", rounded_percent(*guess.win_probability_lost)));
        }
    }

    void tell_pauses() {
        if (review_.pauses.empty()) return;
        text_ += '\n';
        say(0, message("longest-pauses"));
        for (const auto& [time_s, length_s, steps] : review_.pauses) {
            say(1, steps.empty() ? message("pause-before-guess", length_s, time_s)
                                 : message("pause-with-step", length_s, time_s,
                                           cell_value(steps.back().safe.at(0))));
            tell_steps(2, steps);
        }
    }

    void tell_clicks(const Plan* plan) {
        const Score& score = review_.figures.score;
        const Tally& effective = review_.figures.tally;
        text_ += '\n';
        say(0,
            message("clicks-wasted", score.cl() - score.ce, score.cl(), score.left - effective.lce,
                    score.right - effective.rce, score.chord - effective.dce));
        if (plan == nullptr) return;
        const Data doubt = plan->proved ? Data() : message_value(Phrase("fewest-not-proved"));
        say(0, message("fewest-clicks-are", plan->clicks(), doubt, score.cl()));
    }

    const Review& review_;
    std::string text_;
};

}  // namespace

Message verdict_message(const Review& review) {
    constexpr std::array<MessageCode<1>, 6> kByVerdict{
        {"game-won", "game-unfinished", "lost-on-known-mine", "lost-on-needless-guess",
         "lost-on-poor-guess", "lost-by-bad-luck"}};
    if (review.loss && review.loss->click.riskier_but_best)
        return message("lost-on-best-move", review.figures.time_s);
    return message(kByVerdict.at(static_cast<std::size_t>(review.verdict)), review.figures.time_s);
}

Message guess_message(const Guess& guess) {
    const Message click = click_message(guess.move);
    const double risk = rounded_percent(guess.risk);
    const Data safest = cell_value(guess.safest);
    if (guess.was_needless())
        return message("guess-was-needless", guess.time_s, click, risk, safest);
    if (guess.riskier_but_best) return message("guess-was-best", guess.time_s, click, risk);
    return guess.was_safest() ? message("guess-was-safest", guess.time_s, click, risk)
                              : message("guess-was-poor", guess.time_s, click, risk, safest,
                                        rounded_percent(guess.least_risk));
}

std::string story_of(const Review& review, const Plan* plan) {
    return Story(review).tell(plan);
}

}  // namespace sweepkit
