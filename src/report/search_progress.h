// How far a run of searches has come. Their input is read long before they end, so its bytes count
// only as each search does.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>

#include "support/deadline.h"

namespace sweepkit {

class SearchProgress {
  public:
    explicit SearchProgress(double time_limit) : clock_(time_limit) {}

    /// `end` is the work that will be done once this search is.
    void add(std::int64_t end) {
        if (ends_.empty()) clock_ = Deadline(clock_.limit_s());
        ends_.push_back(std::max(end, ends_.empty() ? done_ : ends_.back()));
    }

    void finish_first() {
        done_ = ends_.front();
        ends_.pop_front();
        clock_ = Deadline(clock_.limit_s());
    }

    /// The first search under way counts by the share of its time that it has used.
    [[nodiscard]] std::int64_t done() const {
        if (ends_.empty()) return done_;
        const double share = std::min(clock_.elapsed_s() / clock_.limit_s(), 1.0);
        return done_ +
               static_cast<std::int64_t>(share * static_cast<double>(ends_.front() - done_));
    }

  private:
    Deadline clock_;
    std::deque<std::int64_t> ends_;
    std::int64_t done_ = 0;
};

}  // namespace sweepkit
