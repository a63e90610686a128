// Clicks that come faster, or more evenly, than a person's.
#include <algorithm>
#include <cmath>

#include "review/indicators.h"

namespace sweepkit {
namespace {

using Steps = std::vector<const WatchedGame::Step*>;

/// A second's worth of clicks or of 3BV, kept up for so many. The best players in the world reach
/// about 7 on expert, 9 on intermediate and 13 on beginner. This is about 9, 11 and 14.
double most_a_second(std::int64_t count) {
    return std::max(5 + 50 / std::sqrt(static_cast<double>(count)), 8.5);
}

Indicator rate_of(Code code, std::int64_t count, const WatchedGame::Step& first,
                  const WatchedGame::Step& last) {
    // Some formats count in hundredths, so the true time may be longer by one.
    const double seconds = static_cast<double>(last.time_ms - first.time_ms + 10) / 1000;
    return {code,
            most_a_second(count),
            static_cast<double>(count) / seconds,
            count,
            {{first.moment(), 1}, {last.moment(), 1}}};
}

/// A machine that stalls may record a few clicks at once, so a stretch within a game is long.
Indicator fastest_clicks(const Steps& clicks) {
    const std::int64_t hops = std::ssize(clicks) - 1;
    Indicator fastest = rate_of(Code::kFastClicks, hops, *clicks.front(), *clicks.back());
    for (const std::int64_t length : {30, 100}) {
        for (std::int64_t first = 0; first + length <= hops; ++first) {
            Indicator some =
                rate_of(Code::kFastClicks, length, *clicks[first], *clicks[first + length]);
            if (some.figure / some.limit > fastest.figure / fastest.limit)
                fastest = std::move(some);
        }
    }
    return fastest;
}

/// A person stops to think and crosses the board, so their slow clicks take several times as long
/// as their quick ones.
Indicator spread_of_gaps(const Steps& clicks) {
    constexpr double kLeastRatio = 1.8;
    std::vector<std::int64_t> gaps;
    for (std::size_t i = 1; i < clicks.size(); ++i)
        gaps.push_back(clicks[i]->time_ms - clicks[i - 1]->time_ms);
    std::sort(gaps.begin(), gaps.end());
    const auto gap_at = [&](std::size_t place) {
        return static_cast<double>(std::max<std::int64_t>(gaps[place], 1));
    };
    const std::size_t tenth = gaps.size() / 10;
    return {Code::kEvenTiming,
            kLeastRatio,
            gap_at(gaps.size() - 1 - tenth) / gap_at(tenth),
            std::ssize(gaps),
            {{clicks.front()->moment(), 1}, {clicks[clicks.size() / 2]->moment(), 1}},
            true};
}

}  // namespace

void add_indicators_of_timing(const WatchedGame& game, std::vector<Indicator>& indicators) {
    constexpr std::size_t kFewestForSpeed = 10;
    constexpr std::size_t kFewestForSpread = 50;
    // Flags from before the start have no time of their own.
    Steps clicks;
    for (const WatchedGame::Step& step : game.steps) {
        if (step.click.outcome.effective && step.end_opened > 0) clicks.push_back(&step);
    }
    if (clicks.size() <= kFewestForSpeed) return;
    indicators.push_back(fastest_clicks(clicks));
    if (std::cmp_greater(game.solved_bbbv, kFewestForSpeed))
        indicators.push_back(
            rate_of(Code::kFastBbbv, game.solved_bbbv, *clicks.front(), *clicks.back()));
    if (clicks.size() > kFewestForSpread) indicators.push_back(spread_of_gaps(clicks));
}

}  // namespace sweepkit
