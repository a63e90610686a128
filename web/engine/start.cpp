// The commands of the smaller module that the page starts with. It loads the package's when a call
// fails with the code `not-in-module`.
#include <span>

#include "call.h"

namespace sweepkit {

// These functions stand in for the library's. That keeps out the player's weights, the search for
// the fewest clicks and the review.
std::span<const unsigned char> player_network_file() {  // NOLINT(misc-use-internal-linkage)
    throw Error(Message{"not-in-module"});
}

Plan fewest_clicks(const Board& /*board*/, const Limits& /*limits*/) {
    throw Error(Message{"not-in-module"});
}

Plan fewest_clicks(const Replay& /*replay*/, const Limits& /*limits*/) {
    throw Error(Message{"not-in-module"});
}

Review review(const Replay& /*replay*/, const ReviewOptions& /*options*/) {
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
