// The flags of generate and sample, as the library takes them. Bad ones throw WrongCall.
#pragma once

#include <cstdint>

#include "arguments.h"
#include "sweepkit/generate.h"

namespace sweepkit::cli {

/// Picks a seed if there is none.
Request request_of(const Arguments::Order& order);

RunOptions run_options_of(const Arguments& arguments, std::int64_t default_count);

}  // namespace sweepkit::cli
