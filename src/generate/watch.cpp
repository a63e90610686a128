#include "generate/watch.h"

#include "generate/filter.h"
#include "support/compose.h"

namespace sweepkit {

Watch::Watch(const Request& request, const RunOptions& options) : options_(options) {
    if (options.first < 0 || options.count < 0) {
        throw Error("neither the first board's number nor the count can be negative");
    }
    if (options.count > std::numeric_limits<std::int64_t>::max() - options.first) {
        throw Error("the last board's number is past the limit of 2^63");
    }
    if (is_filtered(request)) limit_ = kDefaultTimeLimit;
    limit_ = options.time_limit.value_or(limit_);
    if (!(limit_ > 0)) throw Error("the time limit must be more than 0 seconds");
}

bool Watch::report(std::int64_t found, std::int64_t tried) {
    effort_ = {found, tried, seconds()};
    cancelled_ = cancelled_ || (options_.progress && !options_.progress(effort_));
    return !cancelled_ && effort_.seconds < limit_;
}

void Watch::fail() const {
    if (cancelled_) throw Cancelled();
    throw TimeLimit(compose("stopped at the time limit of {:g} s with {} of {}, after trying {}",
                            limit_, effort_.found, count_of(options_.count, "board"),
                            count_of(effort_.tried, "layout")));
}

}  // namespace sweepkit
