// A time limit on the steady clock.
#pragma once

#include <chrono>

namespace sweepkit {

class Deadline {
  public:
    using Clock = std::chrono::steady_clock;

    /// Infinity is no limit. Throws Error unless the limit is above 0.
    explicit Deadline(double limit_s, Clock::time_point start = Clock::now());

    [[nodiscard]] double limit_s() const { return limit_s_; }
    [[nodiscard]] double elapsed_s() const {
        return std::chrono::duration<double>(Clock::now() - start_).count();
    }
    [[nodiscard]] bool has_passed() const { return elapsed_s() >= limit_s_; }

    /// One with the same beginning, and a part of the time that is left.
    [[nodiscard]] Deadline share(double part) const;

  private:
    Clock::time_point start_;
    double limit_s_;
};

}  // namespace sweepkit
