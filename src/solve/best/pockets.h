// Small patches of unknown cells that touch no others, as the end of a game leaves them.
#pragma once

#include <vector>

#include "solve/best/solved_position.h"

namespace sweepkit {

/// One serves for many positions of a size.
class Pockets {
  public:
    static constexpr int kMostCells = 40;

    struct Pocket {
        int cells = 0;
        int untouched = 0;  ///< By any hint.
        float mines = 0;    ///< On average.
        float least_risk = 0;
        bool touches_safe_cell = false;
    };

    explicit Pockets(const SolverGrid& grid) : numbers_(grid.buffer_size(), kUnseen) {}

    void find(const SolvedPosition& position);

    [[nodiscard]] const std::vector<Pocket>& list() const { return pockets_; }
    /// Returns the cells of all the pockets.
    [[nodiscard]] const std::vector<int>& cells() const { return cells_; }
    /// Null for a cell that is in none.
    [[nodiscard]] const Pocket* at(int cell) const {
        return numbers_[cell] >= 0 ? &pockets_[numbers_[cell]] : nullptr;
    }

  private:
    static constexpr int kUnseen = -1;
    static constexpr int kTooLarge = -2;

    bool flood(const SolvedPosition& position, int start);

    std::vector<int> numbers_;  // By index.
    std::vector<int> seen_;
    std::vector<int> cells_;
    std::vector<Pocket> pockets_;
};

}  // namespace sweepkit
