#include "support/deadline.h"

#include "sweepkit/support/error.h"

namespace sweepkit {

Deadline::Deadline(double limit_s) : limit_s_(limit_s) {
    if (!(limit_s > 0)) throw Error("the time limit must be more than 0 seconds");
}

Deadline Deadline::share(double part) const {
    Deadline some = *this;
    some.limit_s_ *= part;
    return some;
}

}  // namespace sweepkit
