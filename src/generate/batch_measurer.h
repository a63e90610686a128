// The 3BV of random layouts, without making a Board of each.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "generate/layout_block.h"

namespace sweepkit {

/// Holds buffers, so each thread has its own.
class BatchMeasurer {
  public:
    explicit BatchMeasurer(const Recipe& recipe);

    /// Calls `take(i, draw_at(i), its parts)` for each `i` from `begin` up to `end`.
    template <class DrawAt, class Take>
    void for_each(std::int64_t begin, std::int64_t end, DrawAt draw_at, Take take) {
        for (; begin < end; begin += std::min<std::int64_t>(end - begin, kLaidBoards)) {
            const auto count = static_cast<int>(std::min<std::int64_t>(end - begin, kLaidBoards));
            for (int i = 0; i < count; ++i) draws_[i] = draw_at(begin + i);
            measure_draws(count);
            for (int i = 0; i < count; ++i) take(begin + i, draws_[i], parts_[i]);
        }
    }

  private:
    void measure_draws(int count);

    const Recipe& recipe_;
    std::array<Draw, kLaidBoards> draws_{};
    std::array<BbbvParts, kLaidBoards> parts_{};
    std::optional<LayoutBlock> block_;
};

/// How many layouts take one thread some milliseconds. At least one.
std::int64_t draws_a_round(const Recipe& recipe);

}  // namespace sweepkit
