// The commands of the smaller module that the page starts with. It loads the package's when a call
// fails with the code `not-in-module`.
#include <span>

#include "call.h"

namespace sweepkit {

// These functions stand in for the library's. That keeps out the players, the search for the fewest
// clicks and the review.
class Budget;

// NOLINTNEXTLINE(misc-use-internal-linkage)
BestMove best_move(const Solution& /*solution*/, const SolveOptions& /*options*/,
                   Budget& /*budget*/) {
    throw Error(Message{"not-in-module"});
}

std::optional<std::vector<ClickPrice>> prices_by_click(const Replay& /*replay*/,
                                                       const Limits& /*limits*/) {
    throw Error(Message{"not-in-module"});
}

std::vector<DearClick> dear_clicks(const Replay& /*replay*/,
                                   const std::vector<ClickPrice>& /*prices*/,
                                   const Limits& /*limits*/) {
    throw Error(Message{"not-in-module"});
}

Plan fewest_clicks(const Board& /*board*/, const Limits& /*limits*/) {
    throw Error(Message{"not-in-module"});
}

Plan fewest_clicks(const Replay& /*replay*/, const Limits& /*limits*/) {
    throw Error(Message{"not-in-module"});
}

Plan fewest_clicks(const Game& /*game*/, const Limits& /*limits*/) {
    throw Error(Message{"not-in-module"});
}

Plan fewest_clicks_from(const Board& /*board*/, Cell /*start*/, const Limits& /*limits*/) {
    throw Error(Message{"not-in-module"});
}

Review review(const Replay& /*replay*/, const ReviewOptions& /*options*/) {
    throw Error(Message{"not-in-module"});
}

Suspicions suspicions_of(const Replay& /*replay*/, const Limits& /*limits*/,
                         Language /*language*/) {
    throw Error(Message{"not-in-module"});
}

std::vector<ClickReason> reasons_by_click(const Replay& /*replay*/, const Limits& /*limits*/) {
    throw Error(Message{"not-in-module"});
}

std::vector<api::Command> web::module_commands() {
    return api::commands_of<api::Build::kPageStart>();
}

web::Calls web::module_calls() {
    return {};
}

}  // namespace sweepkit
