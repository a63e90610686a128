// Limits, as a search spends them.
#pragma once

#include <cstdint>
#include <utility>

#include "support/deadline.h"
#include "sweepkit/support/limits.h"

namespace sweepkit {

class Budget {
  public:
    /// The limits must outlive the budget. Throws Error unless both are above 0.
    explicit Budget(const Limits& limits);

    /// Returns a budget on the same clock that runs out at a share of the time that is left.
    [[nodiscard]] Budget share(double part) const;

    /// Throws Cancelled if the progress callback asks to stop.
    bool has_time();
    /// For inner loops: reads the clock once in so many calls.
    bool has_time_often() { return ++calls_ % 256 != 0 || has_time(); }

    [[nodiscard]] bool has_memory(std::uint64_t bytes) const {
        return std::cmp_less_equal(bytes, limits_->memory_limit);
    }
    [[nodiscard]] const Limits& limits() const { return *limits_; }

  private:
    const Limits* limits_;
    Deadline deadline_;
    double next_report_ = 0;
    unsigned calls_ = 0;
};

/// Throws TooHard once the time is up. It reads the clock at every call.
void check_time(Budget& budget);

}  // namespace sweepkit
