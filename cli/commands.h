// Each command: arguments in, library calls, results out.
#pragma once

#include "arguments.h"

namespace sweepkit::cli {

ExitStatus run_3bv(const Arguments& arguments);
ExitStatus run_hints(const Arguments& arguments);
ExitStatus run_stats(const Arguments& arguments);
ExitStatus run_show(const Arguments& arguments);
ExitStatus run_clicks(const Arguments& arguments);
ExitStatus run_solve(const Arguments& arguments);
ExitStatus run_convert(const Arguments& arguments);
ExitStatus run_generate(const Arguments& arguments);
ExitStatus run_sample(const Arguments& arguments);

}  // namespace sweepkit::cli
