#include "support/deadline.h"

#include "support/message.h"

namespace sweepkit {

Deadline::Deadline(double limit_s) : limit_s_(limit_s) {
    if (!(limit_s > 0)) throw Error(message(Code::kBadTimeLimit));
}

Deadline Deadline::share(double part) const {
    Deadline some = *this;
    some.limit_s_ *= part;
    return some;
}

}  // namespace sweepkit
