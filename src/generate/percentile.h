// Percentiles for many boards, with each size sampled once.
#pragma once

#include <array>
#include <map>
#include <mutex>
#include <optional>

#include "sweepkit/generate/sample.h"

namespace sweepkit {

/// Any thread may use it.
class Percentiles {
  public:
    Percentiles(OtherSizes others, int threads) : others_(others), threads_(threads) {}

    std::optional<double> of(BoardSize size, std::int64_t bbbv);

  private:
    OtherSizes others_;
    int threads_;
    std::mutex mutex_;
    std::map<std::array<std::int64_t, 3>, Histogram> sampled_;
};

}  // namespace sweepkit
