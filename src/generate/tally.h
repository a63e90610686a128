// Counts the 3BV and the openings of many boards.
#pragma once

#include <cstdint>
#include <vector>

#include "sweepkit/board/counts.h"
#include "sweepkit/generate/sample.h"

namespace sweepkit {

class SampleTally {
  public:
    void add(BbbvParts parts) {
        bbbv_.add(parts.bbbv());
        openings_.add(parts.openings);
    }

    void add_to(Sample& sample) const {
        bbbv_.add_to(sample.bbbv);
        openings_.add_to(sample.openings);
    }

  private:
    /// A Histogram with an array in front, since a map takes longer than a small board.
    class Counts {
      public:
        void add(std::int64_t value) {
            if (value < kMostSmall) {
                if (value >= std::ssize(small_)) small_.resize(value + 1);
                ++small_[value];
            } else {
                large_.add(value);
            }
        }

        void add_to(Histogram& histogram) const {
            for (std::int64_t value = 0; value < std::ssize(small_); ++value) {
                histogram.add(value, small_[value]);
            }
            histogram += large_;
        }

      private:
        static constexpr std::int64_t kMostSmall = 1 << 13;

        std::vector<std::int64_t> small_;
        Histogram large_;
    };

    Counts bbbv_;
    Counts openings_;
};

}  // namespace sweepkit
