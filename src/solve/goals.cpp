// The names of the players' efforts and goals, and the move in a game that is won.
#include <array>

#include "solve/best/best_move.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {

std::string_view name_of(PlayEffort effort) noexcept {
    return effort == PlayEffort::kQuick ? "quick" : "best";
}

PlayEffort effort_named(std::string_view name) {
    constexpr std::array kAll{PlayEffort::kQuick, PlayEffort::kBest};
    return find_named(kAll, [](PlayEffort effort) { return name_of(effort); }, name, Code::kValue);
}

std::string_view name_of(PlayGoal goal) noexcept {
    return goal == PlayGoal::kWin ? "win" : "efficiency";
}

PlayGoal goal_named(std::string_view name) {
    constexpr std::array kAll{PlayGoal::kWin, PlayGoal::kEfficiency};
    return find_named(kAll, [](PlayGoal goal) { return name_of(goal); }, name, Code::kValue);
}

BestMove won_already(Language language) {
    const Message reason = message(Code::kBestIsNone);
    return {
        .win_probability = 1, .exact = true, .reason = reason, .text = text_in(language, reason)};
}

}  // namespace sweepkit
