// The commands of the smaller module that the page starts with. It loads the package's when a call
// fails with the code `not-in-module`.
#include <span>

#include "call.h"

namespace sweepkit {

/// This function stands in for the library's, which keeps the player's weights out.
std::span<const unsigned char> player_network_file() {  // NOLINT(misc-use-internal-linkage)
    throw Error(Message{"not-in-module"});
}

std::vector<api::Command> web::module_commands() {
    return api::commands_of<api::Build::kPageStart>();
}

web::Calls web::module_calls() {
    return {};
}

}  // namespace sweepkit
