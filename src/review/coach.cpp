// Advice is ranked by the share of the time for a win that it would save. For a fault of speed that
// is its share of a game's time. For a fault that loses games, it is the time that went into those.
#include "review/coach.h"

#include <algorithm>
#include <cmath>

#include "replay/dates.h"
#include "support/format.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr std::size_t kMostAdvice = 3;
constexpr std::size_t kMostMoments = 3;
constexpr std::int64_t kFewestGamesAMonth = 10;
/// A smaller gain is not worth a player's practice, and may come of the method itself.
constexpr double kLeastShare = 0.002;
constexpr double kLeastSecondsAClick = 0.1;

double to_hundredths(double value) {
    return std::round(100 * value) / 100;
}

Message range_of(const Estimate& estimate, double (*rounded)(double)) {
    return message(Code::kWithInterval, rounded(estimate.value),
                   rounded(std::max(estimate.low.value_or(0), 0.0)),
                   rounded(estimate.high.value_or(0)));
}

Message seconds_range(const Estimate& estimate) {
    return range_of(estimate, to_hundredths);
}

Message wins_range(const Estimate& estimate) {
    return range_of(estimate, [](double wins) {
        return wins < 10 ? std::round(10 * wins) / 10 : std::round(wins);
    });
}

std::string drill_command(AdviceKind kind, std::optional<Pattern> pattern) {
    if (kind == AdviceKind::kUnusedFlags)
        return "sweepkit generate --level intermediate --efficiency 170.. --to link";
    if (!pattern)
        return "sweepkit generate --level intermediate --no-guess --difficulty easy --to link";
    const std::string_view name = name_of(*pattern);
    return str_format("sweepkit puzzle --pattern {0}{1}{0} --count 9 -o drills.pdf",
                      name.find(' ') < name.size() ? "\"" : "", name);
}

/// Gathers the advice that the games can carry, with its gain.
class Adviser {
  public:
    Adviser(const GamesTally& tally, const GamesFigures& figures)
        : tally_(tally), figures_(figures) {}

    std::vector<Advice> best() && {
        for (const PatternFigures& pattern : figures_.patterns) weigh_pattern(pattern);
        weigh_clicks();
        weigh_guesses();
        lists::stable_sort(found_, [](const auto& a, const auto& b) { return a.first > b.first; });
        std::vector<Advice> advice;
        for (auto& [share, some] : found_) {
            if (share >= kLeastShare && advice.size() < kMostAdvice)
                advice.push_back(std::move(some));
        }
        return advice;
    }

  private:
    [[nodiscard]] double games() const { return static_cast<double>(figures_.games); }

    void add_of_seconds(AdviceKind kind, std::optional<Pattern> pattern, const MeanOfGames& seconds,
                        const Message& words) {
        if (!seconds.is_surely_positive()) return;
        found_.emplace_back(
            seconds.mean() * games() / figures_.time_s,
            Advice{
                .kind = kind, .pattern = pattern, .seconds = seconds.estimate(), .message = words});
    }

    void weigh_pattern(const PatternFigures& pattern) {
        const double each = pattern.lost_s.value * games() /
                            static_cast<double>(std::max<std::int64_t>(pattern.count, 1));
        if (each < kLeastSecondsAClick) return;
        add_of_seconds(AdviceKind::kPattern, pattern.pattern,
                       tally_.patterns.at(static_cast<std::size_t>(pattern.pattern)).lost_s,
                       message(Code::kAdvicePattern, name_of(pattern.pattern), to_hundredths(each),
                               seconds_range(pattern.lost_s)));
    }

    void weigh_clicks() {
        add_of_seconds(
            AdviceKind::kUnusedFlags, {}, tally_.unused_flags_s,
            message(Code::kAdviceUnusedFlags, seconds_range(tally_.unused_flags_s.estimate())));
        add_of_seconds(
            AdviceKind::kWastedClicks, {}, tally_.wasted_clicks_s,
            message(Code::kAdviceWastedClicks, seconds_range(tally_.wasted_clicks_s.estimate())));
        if (figures_.time_parts.moving == 0) return;
        add_of_seconds(AdviceKind::kSlowMouse, {}, tally_.slow_mouse_s,
                       message(Code::kAdviceSlowMouse,
                               std::llround(tally_.distance / figures_.time_parts.moving),
                               std::llround(1 / GamesTally::kSlowSecondsACell),
                               seconds_range(tally_.slow_mouse_s.estimate())));
    }

    [[nodiscard]] Pattern most_often(std::int64_t PatternFigures::* count) const {
        return std::max_element(figures_.patterns.begin(), figures_.patterns.end(),
                                [&](const auto& a, const auto& b) { return a.*count < b.*count; })
            ->pattern;
    }

    void weigh_guesses() {
        const Luck& luck = figures_.luck;
        if (tally_.needless.wins_cost.is_surely_positive()) {
            const Pattern pattern = most_often(&PatternFigures::guessed_past);
            found_.emplace_back(
                tally_.needless_losses_s / (tally_.wins_s + tally_.needless_losses_s),
                Advice{.kind = AdviceKind::kNeedlessGuesses,
                       .pattern = pattern,
                       .wins = luck.needless.wins_cost,
                       .message = message(
                           Code::kAdviceNeedlessGuesses,
                           to_hundredths(static_cast<double>(luck.needless.count) / games()),
                           wins_range(luck.needless.wins_cost), figures_.wins, name_of(pattern))});
        }
        if (!tally_.known_mines.is_surely_positive()) return;
        // Those games would have been won as often as the others were.
        const double win_rate =
            static_cast<double>(figures_.wins) /
            static_cast<double>(std::max<std::int64_t>(figures_.games - luck.known_mines, 1));
        const Pattern pattern = most_often(&PatternFigures::games_lost);
        found_.emplace_back(tally_.known_mine_losses_s / figures_.time_s,
                            Advice{.kind = AdviceKind::kKnownMines,
                                   .pattern = pattern,
                                   .wins = tally_.known_mines.estimate(games() * win_rate),
                                   .message = message(Code::kAdviceKnownMines, luck.known_mines,
                                                      figures_.games, name_of(pattern))});
    }

    const GamesTally& tally_;
    const GamesFigures& figures_;
    std::vector<std::pair<double, Advice>> found_;
};

}  // namespace

void Coach::add(const CoachedGame& game) {
    all_.add(game.times, game.end.time_s, game.won);
    note_moments(game);
    if (!game.date) return;
    const CalendarTime date = calendar_time_of(*game.date);
    months_[str_format("{:04}-{:02}", date.year, date.month)].add(game.times, game.end.time_s,
                                                                  game.won);
}

void Coach::add_costs(std::span<const double> costs) {
    ++(costs.empty() ? unpriced_games_ : priced_games_);
    for (std::size_t i = 0; i < costs.size(); ++i) costs_.at(i).add(costs[i]);
}

void Coach::note_moments(const CoachedGame& game) {
    std::map<Topic, std::pair<double, double>> worst;  // How bad it was, and when.
    for (const TimeSpent& time : game.times) {
        const auto note = [&](AdviceKind kind, double cost, double pattern = 0) {
            if (cost <= 0) return;
            std::pair<double, double>& so_far = worst[{kind, static_cast<Pattern>(pattern)}];
            so_far = std::max(so_far, {cost, time.time_s});
        };
        note(AdviceKind::kPattern, time.lost_s, time.pattern);
        note(AdviceKind::kUnusedFlags, time.unused_flag_s);
        note(AdviceKind::kWastedClicks, time.wasted_s);
        note(AdviceKind::kSlowMouse, time.moving_s);
        if (time.guessed_past == TimeSpent::kNone) continue;
        // A game is the worse to lose the further it had come.
        time.risk == 1 ? note(AdviceKind::kKnownMines, time.time_s)
                       : note(AdviceKind::kNeedlessGuesses, time.risk);
    }
    for (const auto& [topic, fault] : worst) {
        Moments& moments = moments_[topic];
        const auto place =
            std::find_if(moments.begin(), moments.end(),
                         [cost = fault.first](const auto& other) { return other.first < cost; });
        moments.insert(place, {fault.first, {game.end.source, game.end.game, fault.second}});
        moments.resize(std::min(moments.size(), kMostMoments));
    }
}

std::vector<Advice> Coach::advice(const GamesFigures& figures) const {
    std::vector<Advice> best = Adviser(all_, figures).best();
    for (Advice& some : best) {
        const Pattern pattern =
            some.kind == AdviceKind::kPattern ? some.pattern.value_or(Pattern()) : Pattern();
        if (const auto found = moments_.find({some.kind, pattern}); found != moments_.end()) {
            for (const auto& [cost, moment] : found->second) some.moments.push_back(moment);
        }
        some.drill = drill_command(some.kind, some.pattern);
    }
    return best;
}

Coaching Coach::coaching(Language language) const {
    Coaching coaching{all_.figures()};
    coaching.language = language;
    coaching.advice = advice(coaching);
    for (Advice& some : coaching.advice) some.text = text_in(language, some.message);
    for (const auto& [month, tally] : months_) {
        if (tally.sums.games >= kFewestGamesAMonth)
            coaching.months.push_back({tally.figures(), month});
    }
    if (coaching.months.size() < 2) coaching.months.clear();
    for (std::size_t i = 0; i < kClickWastes && priced_games_ > 0; ++i)
        coaching.clicks_lost.push_back({static_cast<ClickWaste>(i), costs_.at(i).estimate()});
    lists::stable_sort(coaching.clicks_lost, [](const ClicksLost& a, const ClicksLost& b) {
        return a.clicks.value > b.clicks.value;
    });
    if (unpriced_games_ > 0)
        coaching.caveats.push_back(message(Code::kGamesNotPriced, unpriced_games_));

    if (coaching.games < MeanOfGames::kFewestGames) {
        coaching.caveats.push_back(message(Code::kTooFewGames, MeanOfGames::kFewestGames));
        return coaching;
    }
    if (coaching.advice.size() < kMostAdvice)
        coaching.caveats.push_back(message(Code::kNoMoreAdvice));
    if (all_.games_without_moving > 0)
        coaching.caveats.push_back(message(Code::kNoMovingTime, all_.games_without_moving));
    if (coaching.wins == coaching.games &&
        coaching.luck.forced.count + coaching.luck.needless.count > 0)
        coaching.caveats.push_back(message(Code::kOnlyWins));
    return coaching;
}

}  // namespace sweepkit
