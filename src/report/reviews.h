// Reviews as data, and the totals of many.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "sweepkit/review/review.h"

namespace sweepkit {

class ReviewTotals {
  public:
    /// The record must have `verdict`.
    void add(const Data& record);

    /// One for each verdict: its `games`, and its `share_of_games` and `share_of_losses`.
    [[nodiscard]] Data::List records() const;

  private:
    std::array<std::int64_t, static_cast<std::size_t>(GameVerdict::kUnlucky) + 1> games_{};
};

}  // namespace sweepkit
