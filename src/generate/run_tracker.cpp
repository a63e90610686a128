#include "generate/run_tracker.h"

#include <limits>

#include "generate/filter.h"
#include "support/message.h"

namespace sweepkit {

RunTracker::RunTracker(const Request& request, const RunOptions& options, Work work)
    : RunTracker(options, is_filtered(request), work) {
    quicker_method_ = quicker_method(request);
}

RunTracker::RunTracker(const RunOptions& options, bool has_conditions, Work work)
    : options_(options),
      deadline_(options.time_limit.value_or(
          has_conditions ? kDefaultTimeLimit : std::numeric_limits<double>::infinity())),
      progress_{.work = work, .total = options.count} {
    if (options.first < 0 || options.count < 0) {
        throw Error(message(Code::kNegativeRun));
    }
    if (options.count > std::numeric_limits<std::int64_t>::max() - options.first) {
        throw Error(message(Code::kRunTooLong));
    }
}

bool RunTracker::report(std::int64_t found, std::int64_t tried) {
    progress_ = {progress_.work, found, progress_.total, found, tried, deadline_.elapsed_s()};
    cancelled_ = cancelled_ || (options_.progress && !options_.progress(progress_));
    return !cancelled_ && progress_.seconds < deadline_.limit_s();
}

void RunTracker::fail() const {
    if (cancelled_) throw Cancelled();
    Data advice = "";
    if (quicker_method_ && progress_.found < 2)
        advice = message_value(quicker_method_ == Method::kWalk ? Code::kWalkIsQuicker
                                                                : Code::kRepairIsQuicker);
    throw TimeLimit(message(Code::kTimeLimit, deadline_.limit_s(), progress_.found, options_.count,
                            progress_.tried, advice));
}

}  // namespace sweepkit
