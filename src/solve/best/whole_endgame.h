// The exact search of a whole position, for any first move.
#pragma once

#include <optional>

#include "solve/best/player.h"

namespace sweepkit {

/// A search of all the unknown cells, if there are few enough layouts.
class WholeEndgame {
  public:
    WholeEndgame(const SolvedPosition& position, const SearchLimits& limits, Budget& budget)
        : work_(limits.endgame_work),
          budget_(budget),
          is_listed_(list_layouts(position, limits.endgame_layouts, layouts_)) {}

    std::optional<double> best_chance() {
        if (!begin()) return std::nullopt;
        const std::optional<Endgame::Line> line = search_.best();
        return line ? std::optional(share_of(line->wins)) : std::nullopt;
    }

    /// All its calls share one limit on the work.
    std::optional<double> chance_after(int cell) {
        if (!std::exchange(has_rated_, true)) begin();
        const std::optional<int> wins = is_listed_ ? search_.wins_after(cell) : std::nullopt;
        return wins ? std::optional(share_of(*wins)) : std::nullopt;
    }

  private:
    bool begin() {
        if (is_listed_) search_.begin(layouts_, work_, budget_);
        return is_listed_;
    }
    [[nodiscard]] double share_of(int wins) const {
        return static_cast<double>(wins) / layouts_.count;
    }

    std::int64_t work_;
    Budget& budget_;
    LayoutTable layouts_;
    bool is_listed_;
    bool has_rated_ = false;
    Endgame search_;
};

}  // namespace sweepkit
