// The one list of commands. Each function gives a command's row, and is in its file in commands/.
#pragma once

#include <array>

#include "sweepkit/api/each_command.h"

namespace sweepkit::api {

/// In the order of the help.
inline constexpr std::array kCommandRows{
    bbbv_command,  hints_command,   stats_command,    summary_command, review_command,
    show_command,  convert_command, generate_command, sample_command,  clicks_command,
    solve_command, play_command,    testset_command,  check_command,   judge_command,
};

}  // namespace sweepkit::api
