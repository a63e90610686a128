// The flags that hold numbers, as the library takes them. Bad ones throw WrongCall.
#pragma once

#include <cstdint>

#include "arguments.h"
#include "sweepkit/generate.h"
#include "sweepkit/limits.h"
#include "sweepkit/solve.h"

namespace sweepkit::cli {

/// Picks a seed if there is none.
Request request_of(const Arguments::Order& order);

RunOptions run_options_of(const Arguments& arguments, std::int64_t default_count);

PositionOptions position_options_of(const Arguments& arguments);

Limits limits_of(const Arguments& arguments);

}  // namespace sweepkit::cli
