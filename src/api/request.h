// The options of the commands that make their own boards.
#pragma once

#include "api/call.h"

namespace sweepkit::api {

/// `count` is the default number of boards. `more` are the command's own, and come after.
std::vector<Option> request_options(std::int64_t count, const std::vector<Option>& more);

/// Picks a seed if there is none.
Request request_of(Call& call);
RunOptions run_options_of(Call& call);

}  // namespace sweepkit::api
