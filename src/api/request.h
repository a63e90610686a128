// The options of the commands that make their own boards.
#pragma once

#include "api/call.h"

namespace sweepkit::api {

std::vector<Choice> level_choices();
std::vector<Choice> difficulty_choices();
/// Each has its argument, for the help.
std::vector<Choice> pattern_choices();

/// `count` is the default number of boards. `more` are the command's own, and come after.
std::vector<Option> request_options(std::int64_t count, const std::vector<Option>& more);

/// Which layouts count: a request without its seed and its method.
Request layouts_of(Call& call, std::optional<BoardSize> size = {});
/// Picks one if there is none.
std::uint64_t seed_of(Call& call);
Request request_of(Call& call);
RunOptions run_options_of(Call& call, const Request& request);

/// For a run that was interrupted, or reached its time limit.
void report_partial(Call& call, std::int64_t done, std::int64_t count);

}  // namespace sweepkit::api
