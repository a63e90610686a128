// Which cells of a grid make up a board, by the network's word on each.
#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "screenshot/grid_scores.h"

namespace sweepkit::screenshot {

class Votes {
  public:
    /// Cells in the boxes are of other boards, and vote against.
    Votes(const GridScores& scores, std::span<const PixelBox> taken);

    /// The mean vote of a row or a column, as far as it runs beside the range.
    [[nodiscard]] double of_line(const CellRange& range, int axis, int line) const;

    /// The range with the most votes, which is empty if none has any. A count that is not 0 is its
    /// length along that axis.
    [[nodiscard]] CellRange best_range(const CellRange& within, ByAxis<int> counts) const;

  private:
    struct Tally {
        CellRange range{};
        double votes = 0;
    };

    [[nodiscard]] double at(int row, int col) const { return votes_[row * size_[kAcross] + col]; }
    [[nodiscard]] Tally best_tally(const CellRange& within, ByAxis<int> counts) const;

    ByAxis<int> size_;
    std::vector<float> votes_;
};

}  // namespace sweepkit::screenshot
