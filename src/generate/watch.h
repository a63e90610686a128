// Keeps the time of a run, and tells its caller how it goes.
#pragma once

#include <chrono>
#include <cstdint>
#include <limits>

#include "sweepkit/generate/generate.h"

namespace sweepkit {

class Watch {
  public:
    /// Throws Error for options that make no sense.
    Watch(const Request& request, const RunOptions& options);

    /// Whether the run may go on.
    bool report(std::int64_t found, std::int64_t tried);

    /// The same, with the figures of the last report.
    bool report_again() { return report(effort_.found, effort_.tried); }

    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(Clock::now() - start_).count();
    }
    [[nodiscard]] double seconds_left() const { return limit_ - seconds(); }

    /// Throws TimeLimit or Cancelled, for a run that report() has ended.
    [[noreturn]] void fail() const;

  private:
    using Clock = std::chrono::steady_clock;

    const RunOptions& options_;
    double limit_ = std::numeric_limits<double>::infinity();
    Clock::time_point start_ = Clock::now();
    Effort effort_;
    bool cancelled_ = false;
};

}  // namespace sweepkit
