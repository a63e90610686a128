#include "review/games_tally.h"

#include <algorithm>
#include <cmath>

namespace sweepkit {
namespace {

std::optional<double> median_of(const GamesTally::OfPattern& pattern) {
    std::int64_t below = 0;
    for (std::size_t hundredths = 0;
         hundredths < pattern.by_think_time.size() && pattern.counts.count > 0; ++hundredths) {
        below += pattern.by_think_time[hundredths];
        if (2 * below >= pattern.counts.count) return static_cast<double>(hundredths) / 100;
    }
    return std::nullopt;
}

}  // namespace

void GamesTally::add(std::span<const TimeSpent> times, double game_s, bool won) {
    ++sums.games;
    sums.wins += won ? 1 : 0;
    sums.time_s += game_s;
    wins_s += won ? game_s : 0;
    add_times(times, game_s);
    add_risks(times, won);
}

void GamesTally::add_times(std::span<const TimeSpent> times, double game_s) {
    TimeParts& parts = sums.time_parts;
    TimeSpent whole;
    std::array<double, kPatterns.size()> lost_s{};
    for (const TimeSpent& time : times) {
        whole.thought_s += time.thought_s;
        whole.moving_s += time.moving_s;
        whole.distance += time.distance;
        whole.unused_flag_s += time.unused_flag_s;
        whole.wasted_s += time.wasted_s;
        if (time.pattern == TimeSpent::kNone) {
            parts.guessing += time.thought_s;
            continue;
        }
        const auto pattern = static_cast<std::size_t>(time.pattern);
        parts.thinking.at(pattern) += time.thought_s;
        lost_s.at(pattern) += time.lost_s;
        OfPattern& tally = patterns.at(pattern);
        ++tally.counts.count;
        ++tally.by_think_time.at(std::min<std::size_t>(std::llround(100 * time.think_s),
                                                       tally.by_think_time.size() - 1));
    }
    parts.moving += whole.moving_s;
    parts.unused_flags += whole.unused_flag_s;
    parts.wasted_clicks += whole.wasted_s;
    const double rest =
        game_s - whole.thought_s - whole.moving_s - whole.unused_flag_s - whole.wasted_s;
    parts.rest += rest > 1e-9 ? rest : 0;
    for (std::size_t pattern = 0; pattern < patterns.size(); ++pattern)
        patterns[pattern].lost_s.add(lost_s[pattern]);
    unused_flags_s.add(whole.unused_flag_s);
    wasted_clicks_s.add(whole.wasted_s);
    slow_mouse_s.add(whole.moving_s - kSlowSecondsACell * whole.distance);
    distance += whole.distance;
    games_without_moving += whole.distance == 0 ? 1 : 0;
}

/// A win that came through risks with a chance of p stands for 1 / p games that went alike but for
/// them. So it tells what they cost, even where the lost games were not kept.
void GamesTally::add_risks(std::span<const TimeSpent> times, bool won) {
    std::array<double, 2> games_alike{1, 1};  // For the forced risks, and the needless ones.
    bool hit_known_mine = false;
    for (std::size_t i = times.size(); i-- > 0;) {
        const TimeSpent& time = times[i];
        if (time.risk == 0) continue;
        const int lost = time.is_fatal != 0 ? 1 : 0;
        const bool is_needless = time.guessed_past != TimeSpent::kNone;
        if (is_needless) {
            PatternFigures& counts =
                patterns.at(static_cast<std::size_t>(time.guessed_past)).counts;
            ++counts.guessed_past;
            counts.games_lost += lost;
        }
        if (time.risk == 1) {
            hit_known_mine = true;
            known_mine_losses_s += time.time_s;
            continue;
        }
        Risks& risks = (is_needless ? needless : forced).counts;
        ++risks.count;
        risks.expected_losses += time.risk;
        risks.games_lost += lost;
        if (!won) continue;
        double& games = games_alike.at(is_needless ? 1 : 0);
        games /= 1 - time.risk;
        needless_losses_s += is_needless ? games * time.risk * time.time_s : 0;
    }
    forced.wins_cost.add(games_alike[0] - 1);
    needless.wins_cost.add(games_alike[1] - 1);
    known_mines.add(hit_known_mine ? 1 : 0);
    sums.luck.known_mines += hit_known_mine ? 1 : 0;
}

GamesFigures GamesTally::figures() const {
    GamesFigures figures = sums;
    for (std::size_t pattern = 0; pattern < patterns.size(); ++pattern) {
        PatternFigures& some = figures.patterns.emplace_back(patterns[pattern].counts);
        some.pattern = static_cast<Pattern>(pattern);
        some.median_s = median_of(patterns[pattern]);
        some.lost_s = patterns[pattern].lost_s.estimate();
    }
    const auto risks_of = [&](const OfRisks& tally) {
        Risks risks = tally.counts;
        risks.wins_cost = tally.wins_cost.estimate(static_cast<double>(sums.games));
        if (risks.wins_cost.low < 0.0 && risks.wins_cost.low) risks.wins_cost.low = 0;
        return risks;
    };
    figures.luck.forced = risks_of(forced);
    figures.luck.needless = risks_of(needless);
    return figures;
}

}  // namespace sweepkit
