// The commands of the package's module.
#include "call.h"

namespace sweepkit::web {

std::vector<api::Command> module_commands() {
    return api::commands_of<api::Build::kWebAssembly>();
}

Calls module_calls() {
    return {{"archive", list_archive},       {"lost", lost},     {"moment", moment}, {"play", play},
            {"problemInput", problem_input}, {"record", record}, {"story", story}};
}

}  // namespace sweepkit::web
