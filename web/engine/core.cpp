// The commands of the package's module. WebAssembly has neither folders to write nor programs to
// run.
#include "call.h"

namespace sweepkit::web {

std::vector<api::Command> module_commands() {
    using namespace api;
    return {bbbv_command(),   stats_command(),   summary_command(),  review_command(),
            show_command(),   convert_command(), generate_command(), sample_command(),
            clicks_command(), solve_command(),   play_command(),     check_command()};
}

Calls module_calls() {
    return {{"archive", list_archive},
            {"lost", lost},
            {"moment", moment},
            {"record", record},
            {"story", story}};
}

}  // namespace sweepkit::web
