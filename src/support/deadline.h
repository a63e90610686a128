// A time limit on the steady clock.
#pragma once

#include <chrono>

namespace sweepkit {

class Deadline {
  public:
    /// The time begins now. Infinity is no limit. Throws Error unless the limit is above 0.
    explicit Deadline(double limit_s);

    [[nodiscard]] double limit_s() const { return limit_s_; }
    [[nodiscard]] double elapsed_s() const {
        return std::chrono::duration<double>(Clock::now() - start_).count();
    }
    [[nodiscard]] bool has_passed() const { return elapsed_s() >= limit_s_; }

    /// One with the same beginning and a part of the time.
    [[nodiscard]] Deadline share(double part) const;

  private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point start_ = Clock::now();
    double limit_s_;
};

}  // namespace sweepkit
