// What the network of grids makes of a grid that is laid over a picture.
#pragma once

#include "screenshot/edges.h"
#include "screenshot/network.h"
#include "sweepkit/board/board.h"

namespace sweepkit::screenshot {

/// The cells of a grid along one axis, in pixels.
struct GridAxis {
    double start = 0;
    double cell = 0;
    int count = 0;

    [[nodiscard]] double line(double index) const { return start + index * cell; }
    [[nodiscard]] double end() const { return line(count); }
};

using Grid = ByAxis<GridAxis>;

inline PixelBox box_of(const Grid& grid) {
    const auto& [across, down] = grid;
    return {across.start, down.start, across.cell * across.count, down.cell * down.count};
}

/// Cells from `first` up to `end` along each axis.
struct CellRange {
    ByAxis<int> first{};
    ByAxis<int> end{};

    [[nodiscard]] int count(int axis) const { return end[axis] - first[axis]; }
};

/// Each is in log odds.
struct CellScores {
    float on_board = 0;
    float covered = 0;  ///< The score of a cell that shows nothing.
    float in_view = 0;  ///< No other window lies over any of it.
};

class GridScores {
  public:
    GridScores(const Bitmap& picture, const Grid& grid);

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] CellRange all() const { return {{}, {grid_[kAcross].count, grid_[kDown].count}}; }

    [[nodiscard]] const CellMap<CellScores>& cells() const { return cells_; }
    CellMap<CellScores>& cells() { return cells_; }

    /// About how many cells are on a board, and agree on where its lines are.
    [[nodiscard]] double support() const;

    /// The grid moved onto the lines of the board in the range, and stretched a little if that fits
    /// them better.
    [[nodiscard]] Grid aligned(const CellRange& range) const;

  private:
    [[nodiscard]] GridAxis aligned(const CellRange& range, int axis) const;

    Grid grid_;
    Tensor scores_;
    CellMap<CellScores> cells_;
};

}  // namespace sweepkit::screenshot
