#include "support/budget.h"

#include "support/message.h"

namespace sweepkit {

Budget::Budget(const Limits& limits)
    : limits_(&limits),
      deadline_(limits.time_limit, limits.began ? *limits.began : Deadline::Clock::now()) {
    if (limits.memory_limit <= 0) throw Error(message(Code::kBadMemoryLimit));
}

Budget Budget::share(double part) const {
    Budget some = *this;
    some.deadline_ = deadline_.share(part);
    return some;
}

bool Budget::has_time() {
    const double spent = deadline_.elapsed_s();
    if (limits_->progress && spent >= next_report_) {
        next_report_ = spent + 0.02;
        const double allowed = limits_->time_limit < 1e15 ? limits_->time_limit : 0;
        if (!limits_->progress({Work::kSearching, static_cast<std::int64_t>(1000 * spent),
                                static_cast<std::int64_t>(1000 * allowed)})) {
            throw Cancelled();
        }
    }
    return spent < deadline_.limit_s();
}

void check_time(Budget& budget) {
    if (!budget.has_time())
        throw TooHard(message(Code::kTooHardForTime, budget.limits().time_limit));
}

}  // namespace sweepkit
