#include "generate/effort_tracker.h"

#include <limits>

#include "generate/filter.h"
#include "support/format.h"

namespace sweepkit {

EffortTracker::EffortTracker(const Request& request, const RunOptions& options)
    : options_(options),
      deadline_(options.time_limit.value_or(
          is_filtered(request) ? kDefaultTimeLimit : std::numeric_limits<double>::infinity())) {
    if (options.first < 0 || options.count < 0) {
        throw Error("neither the first board's number nor the count can be negative");
    }
    if (options.count > std::numeric_limits<std::int64_t>::max() - options.first) {
        throw Error("the last board's number is past the limit of 2^63");
    }
}

bool EffortTracker::report(std::int64_t found, std::int64_t tried) {
    effort_ = {found, tried, deadline_.elapsed_s()};
    cancelled_ = cancelled_ || (options_.progress && !options_.progress(effort_));
    return !cancelled_ && effort_.seconds < deadline_.limit_s();
}

void EffortTracker::fail() const {
    if (cancelled_) throw Cancelled();
    throw TimeLimit(str_format(
        "stopped at the time limit of {:g} s with {} of {}, after trying {}", deadline_.limit_s(),
        effort_.found, count_of(options_.count, "board"), count_of(effort_.tried, "layout")));
}

}  // namespace sweepkit
