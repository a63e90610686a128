// Runs a command for the shell: its inputs, its output file, its messages and its exit status.
#pragma once

#include "arguments.h"

namespace sweepkit::cli {

ExitStatus run_command(const Arguments& arguments);

}  // namespace sweepkit::cli
