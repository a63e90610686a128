// What the network of grids makes of a grid that is laid over a picture.
#pragma once

#include "screenshot/edges.h"
#include "screenshot/network.h"

namespace sweepkit::screenshot {

/// The cells of a grid along one axis, in pixels.
struct Ruling {
    double start = 0;
    double cell = 0;
    int count = 0;

    [[nodiscard]] double line(double index) const { return start + index * cell; }
    [[nodiscard]] double end() const { return line(count); }
};

using Grid = ByAxis<Ruling>;

inline PixelBox box_of(const Grid& grid) {
    const auto& [across, down] = grid;
    return {across.start, down.start, across.cell * across.count, down.cell * down.count};
}

class GridScores {
  public:
    GridScores(const Bitmap& picture, const Grid& grid);

    [[nodiscard]] const Grid& grid() const { return grid_; }

    // These two are log odds.
    [[nodiscard]] float on_board(int row, int col) const { return scores_.at(0, row, col)[0]; }
    /// Of a cell that shows nothing.
    [[nodiscard]] float covered(int row, int col) const { return scores_.at(0, row, col)[1]; }

    /// About how many cells are on a board, and agree on where its lines are.
    [[nodiscard]] double support() const;

    /// The grid moved onto the lines of the board, and stretched a little if that fits them better.
    [[nodiscard]] Grid aligned() const;

  private:
    [[nodiscard]] Ruling aligned(int axis) const;

    Grid grid_;
    Tensor scores_;
};

}  // namespace sweepkit::screenshot
