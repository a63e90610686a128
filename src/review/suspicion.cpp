#include "sweepkit/review/suspicion.h"

#include <algorithm>
#include <cmath>

#include "review/indicators.h"
#include "support/lists.h"
#include "support/message.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {
namespace {

constexpr std::size_t kMomentsShown = 5;

Suspicion suspicion_of(Indicator indicator, Language language) {
    const auto tenths = [](double value) { return std::round(value * 10) / 10; };
    Suspicion entry{message_of(
        indicator.code, {indicator.count, tenths(indicator.figure), tenths(indicator.limit)})};
    entry.text = text_in(language, entry.message);
    entry.figure = indicator.figure;
    entry.honest = indicator.limit;
    lists::stable_sort(indicator.moments,
                       [](const auto& a, const auto& b) { return a.weight > b.weight; });
    indicator.moments.resize(std::min(indicator.moments.size(), kMomentsShown));
    lists::stable_sort(indicator.moments, [](const auto& a, const auto& b) {
        return a.moment.time_s < b.moment.time_s;
    });
    for (const Indicator::WeighedMoment& some : indicator.moments)
        entry.moments.push_back(some.moment);
    return entry;
}

}  // namespace

Suspicions suspicions_of(const Replay& replay, const Limits& limits, Language language) {
    const WatchedGame game(replay);
    std::vector<Indicator> indicators;
    Suspicions found{.is_complete = replay.board.rows() * replay.board.cols() <= kMaxSolveCells};
    try {
        if (found.is_complete) add_indicators_of_knowledge(game, limits, indicators);
    } catch (const TooHard&) {
        found.is_complete = false;
    }
    add_indicators_of_timing(game, indicators);
    add_indicators_of_path(game, indicators);
    for (Indicator& indicator : indicators) {
        if (indicator.is_past_limit())
            found.entries.push_back(suspicion_of(std::move(indicator), language));
    }
    return found;
}

}  // namespace sweepkit
