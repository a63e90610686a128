// A coach's report as text. Words come last in a row of a table, as their width differs by
// language.
#include <cmath>
#include <numeric>

#include "report/coach_shapes.h"
#include "support/format.h"
#include "support/message.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

class CoachText {
  public:
    explicit CoachText(const Coaching& coaching) : coaching_(coaching) {}

    std::string tell() && {
        say("", games_message(coaching_));
        if (!coaching_.advice.empty()) say("\n", message(Code::kWhatToWorkOn));
        for (std::size_t i = 0; i < coaching_.advice.size(); ++i)
            tell_advice(i + 1, coaching_.advice[i]);
        if (coaching_.games > 0) {
            tell_parts();
            tell_clicks_lost();
            tell_months();
            say("\n", luck_message(coaching_));
        }
        for (const Message& caveat : coaching_.caveats) say("", caveat);
        return std::move(text_);
    }

  private:
    void say(const std::string& before, const Message& line) {
        text_ += before + text_in(coaching_.language, line) + '\n';
    }

    void tell_advice(std::size_t number, const Advice& advice) {
        say(str_format("{}. ", number), advice.message);
        // One moment is enough to read, and the JSON has the others.
        if (!advice.moments.empty()) {
            const auto& [source, game, time_s] = advice.moments.front();
            const std::string name =
                printable(source) + (game > 1 || source.empty() ? str_format("#{}", game) : "");
            say("   ", message(Code::kMomentToWatch, name, time_s));
        }
        say("   ", message(Code::kDrillToDo, advice.drill));
    }

    void tell_parts() {
        say("\n", message(Code::kWhereTimeGoes));
        say("", message(Code::kTimeColumns));
        for (const NamedPart& part : largest_parts(coaching_)) {
            std::string row =
                str_format("{:7.2f}", part.seconds / static_cast<double>(coaching_.games));
            const auto add = [&](std::optional<double> value, int width) {
                row += value ? str_format("{:{}.2f}", *value, width) : std::string(width, ' ');
            };
            if (part.pattern) {
                const PatternFigures& figures =
                    coaching_.patterns.at(static_cast<std::size_t>(*part.pattern));
                const Estimate& lost = figures.lost_s;
                const bool is_compared = part.pattern != Pattern::kSingle && figures.count > 0;
                row += str_format("{:8}", figures.count);
                add(figures.median_s, 8);
                add(is_compared ? std::optional(lost.value) : std::nullopt, 7);
                add(is_compared && lost.high ? std::optional(*lost.high - lost.value)
                                             : std::nullopt,
                    14);
                row += str_format("{:14}", figures.guessed_past);
            }
            say(str_format("{:60}", row), part.words);
        }
    }

    void tell_clicks_lost() {
        constexpr std::array<Code, kClickWastes> kWords{
            Code::kWasteIdleClick, Code::kWasteUnusedFlag, Code::kWasteRimCell,
            Code::kWasteMissedChord, Code::kWastePoorChord};
        if (!coaching_.clicks_lost.empty()) say("\n", message(Code::kClicksLostByKind));
        for (const auto& [waste, clicks] : coaching_.clicks_lost)
            say(str_format("{:7.1f}  ", clicks.value),
                message(kWords.at(static_cast<std::size_t>(waste))));
    }

    void tell_months() {
        constexpr std::size_t kMostMonths = 6;
        if (coaching_.months.empty()) return;
        say("\n", message(Code::kMonthColumns));
        for (const MonthFigures& month :
             std::span(coaching_.months).last(std::min(coaching_.months.size(), kMostMonths))) {
            const TimeParts& parts = month.time_parts;
            const auto games = static_cast<double>(month.games);
            const double harder =
                std::accumulate(parts.thinking.begin() + 1, parts.thinking.end(), 0.0);
            text_ +=
                str_format("{}{:7}{:9.2f}{:8.2f}{:8.2f}{:8.2f}{:10.2f}{:7.2f}{:8.2f}\n",
                           month.month, month.games, month.time_s / games, parts.moving / games,
                           parts.thinking[0] / games, harder / games, parts.guessing / games,
                           parts.unused_flags / games, parts.wasted_clicks / games);
        }
    }

    const Coaching& coaching_;
    std::string text_;
};

}  // namespace

std::string coach_text(const Coaching& coaching) {
    return CoachText(coaching).tell();
}

}  // namespace sweepkit
