#include "support/deadline.h"

#include "support/message.h"

namespace sweepkit {

Deadline::Deadline(double limit_s, Clock::time_point start) : start_(start), limit_s_(limit_s) {
    if (!(limit_s > 0)) throw Error(message(Code::kBadTimeLimit));
}

Deadline Deadline::share(double part) const {
    Deadline some = *this;
    some.limit_s_ = part * limit_s_ + (1 - part) * elapsed_s();
    return some;
}

}  // namespace sweepkit
