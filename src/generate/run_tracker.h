// Keeps the time of a run, and tells its caller how it goes.
#pragma once

#include <cstdint>

#include "support/deadline.h"
#include "sweepkit/generate/generate.h"

namespace sweepkit {

class RunTracker {
  public:
    /// Throws Error for options that make no sense.
    RunTracker(const Request& request, const RunOptions& options, Work work = Work::kGenerating);
    /// For a run that has no other method to advise.
    RunTracker(const RunOptions& options, bool has_conditions, Work work = Work::kGenerating);

    /// Whether the run may go on.
    bool report(std::int64_t found, std::int64_t tried);

    /// Reports again, with the figures of the last report.
    bool report_again() { return report(progress_.found, progress_.tried); }

    [[nodiscard]] const Deadline& deadline() const { return deadline_; }

    /// Throws TimeLimit or Cancelled, for a run that report() has ended.
    [[noreturn]] void fail() const;

  private:
    const RunOptions& options_;
    std::optional<Method> quicker_method_;
    Deadline deadline_;
    Progress progress_;
    bool cancelled_ = false;
};

}  // namespace sweepkit
