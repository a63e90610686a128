#include "generate/effort_tracker.h"

#include <limits>

#include "generate/filter.h"
#include "support/message.h"

namespace sweepkit {

EffortTracker::EffortTracker(const Request& request, const RunOptions& options)
    : options_(options),
      could_walk_(request.method == Method::kReject && is_filtered(request)),
      deadline_(options.time_limit.value_or(
          is_filtered(request) ? kDefaultTimeLimit : std::numeric_limits<double>::infinity())) {
    if (options.first < 0 || options.count < 0) {
        throw Error(message("negative-run"));
    }
    if (options.count > std::numeric_limits<std::int64_t>::max() - options.first) {
        throw Error(message("run-too-long"));
    }
}

bool EffortTracker::report(std::int64_t found, std::int64_t tried) {
    effort_ = {found, tried, deadline_.elapsed_s()};
    cancelled_ = cancelled_ || (options_.progress && !options_.progress(effort_));
    return !cancelled_ && effort_.seconds < deadline_.limit_s();
}

void EffortTracker::fail() const {
    if (cancelled_) throw Cancelled();
    throw TimeLimit(message(
        "time-limit", deadline_.limit_s(), effort_.found, options_.count, effort_.tried,
        could_walk_ && effort_.found < 2 ? message_value(message("walk-is-quicker")) : Data("")));
}

}  // namespace sweepkit
