#include "review/coach_words.h"

#include <cmath>

#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {

std::vector<NamedPart> named_parts(const TimeParts& parts) {
    std::vector<NamedPart> named{{"moving", message(Code::kPartMoving), parts.moving}};
    for (std::size_t i = 0; i < kPatterns.size(); ++i)
        named.push_back({kPatterns[i].name, message(Code::kPartThinking, kPatterns[i].name),
                         parts.thinking[i], static_cast<Pattern>(i)});
    named.push_back({"guessing", message(Code::kPartGuessing), parts.guessing});
    named.push_back({"unused_flags", message(Code::kPartUnusedFlags), parts.unused_flags});
    named.push_back({"wasted_clicks", message(Code::kPartWastedClicks), parts.wasted_clicks});
    named.push_back({"rest", message(Code::kPartRest), parts.rest});
    return named;
}

std::vector<NamedPart> largest_parts(const GamesFigures& figures) {
    std::vector<NamedPart> parts = named_parts(figures.time_parts);
    std::erase_if(parts, [&](const NamedPart& part) {
        const bool was_guessed_past =
            part.pattern &&
            figures.patterns.at(static_cast<std::size_t>(*part.pattern)).guessed_past > 0;
        return part.seconds <= 0.01 * static_cast<double>(figures.games) && !was_guessed_past;
    });
    lists::stable_sort(
        parts, [](const NamedPart& a, const NamedPart& b) { return a.seconds > b.seconds; });
    return parts;
}

Message games_message(const GamesFigures& figures) {
    const double mean_s =
        figures.time_s / static_cast<double>(std::max<std::int64_t>(figures.games, 1));
    return message(Code::kGamesCoached, figures.games, figures.wins, std::round(10 * mean_s) / 10);
}

Message luck_message(const GamesFigures& figures) {
    const auto& [forced, needless, known_mines] = figures.luck;
    return message(Code::kLuckOfGames, forced.count, forced.games_lost,
                   std::llround(forced.wins_cost.value), needless.count, needless.games_lost,
                   std::llround(needless.wins_cost.value), known_mines);
}

std::vector<Message> remarks_on(const Coaching& coaching) {
    std::vector<Message> remarks{games_message(coaching), luck_message(coaching)};
    remarks.insert(remarks.end(), coaching.caveats.begin(), coaching.caveats.end());
    return remarks;
}

}  // namespace sweepkit
