// The cells of a board as indices into one array, with a frame round them that spares the tests
// for the board's edges.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "sweepkit/board/board.h"

namespace sweepkit {

/// A step of up to kReach rows and columns from a cell stays inside the array. Where kSide, the
/// frame's width at each end of a row, is less than that, two rows share the frame between them.
template <int kReach, int kSide = kReach>
class PaddedGrid {
  public:
    PaddedGrid(std::int64_t rows, std::int64_t cols)
        : rows_(static_cast<int>(rows)),
          cols_(static_cast<int>(cols)),
          stride_(cols_ + 2 * kSide) {}

    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int cols() const { return cols_; }
    [[nodiscard]] int stride() const { return stride_; }
    /// Returns the size of the array, with the frame.
    [[nodiscard]] int size() const { return (rows_ + 2 * kReach) * stride_ + 2 * kShift; }

    [[nodiscard]] int index_of(Cell cell) const {
        assert(cell.row >= -kReach && cell.row < rows_ + kReach && cell.col >= -kReach &&
               cell.col < cols_ + kReach);
        return static_cast<int>((cell.row + kReach) * stride_ + cell.col + kReach);
    }
    [[nodiscard]] Cell cell(int index) const {
        assert(index >= 0 && index < size());
        return {(index - kShift) / stride_ - kReach, (index - kShift) % stride_ - kSide};
    }

    /// What to add to an index for each of its eight neighbours, in reading order.
    template <class Step = int>
    [[nodiscard]] std::array<Step, 8> steps() const {
        return {-stride_ - 1, -stride_, -stride_ + 1, -1, 1, stride_ - 1, stride_, stride_ + 1};
    }

    /// Visits the index of each cell of the board, row by row.
    template <class Visit>
    void for_each(Visit visit) const {
        for (int row = 0; row < rows_; ++row) {
            for (int index = index_of({row, 0}), end = index + cols_; index < end; ++index)
                visit(index);
        }
    }

  private:
    static constexpr int kShift =
        kReach - kSide;  // The first row has none before it to share with.

    int rows_;
    int cols_;
    int stride_;
};

}  // namespace sweepkit
