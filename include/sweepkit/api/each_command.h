// Each command by itself, for a program that is to link only some of them.
#pragma once

#include "sweepkit/api/commands.h"

namespace sweepkit::api {

Command bbbv_command(), hints_command(), stats_command(), show_command(), convert_command(),
    generate_command(), sample_command(), clicks_command(), solve_command(), testset_command(),
    check_command(), summary_command(), review_command(), play_command(), judge_command();

}  // namespace sweepkit::api
