// The cells of a board as plain numbers.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "sweepkit/board/board.h"

namespace sweepkit {

/// Cells are numbered as sites: row by row, within a frame.
class Sites {
  public:
    Sites(std::int64_t rows, std::int64_t cols)
        : rows_(static_cast<int>(rows)), cols_(static_cast<int>(cols)), stride_(cols_ + 2) {}

    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int cols() const { return cols_; }
    [[nodiscard]] int stride() const { return stride_; }
    /// With room to look two cells from any cell, and to read a word there.
    [[nodiscard]] int count() const { return (rows_ + 5) * stride_ + 16; }
    [[nodiscard]] int of(Cell cell) const {
        return static_cast<int>((cell.row + 2) * stride_ + cell.col + 2);
    }
    [[nodiscard]] Cell cell(int site) const {
        return {(site - 1) / stride_ - 2, (site - 1) % stride_ - 1};
    }
    /// In reading order.
    [[nodiscard]] std::array<int, 8> steps() const {
        return {-stride_ - 1, -stride_, -stride_ + 1, -1, 1, stride_ - 1, stride_, stride_ + 1};
    }

    template <class Visit>
    void for_each(Visit visit) const {
        for (int row = 0; row < rows_; ++row) {
            for (int site = of({row, 0}), end = site + cols_; site < end; ++site) visit(site);
        }
    }

  private:
    int rows_;
    int cols_;
    int stride_;
};

/// For each cell and each site of the frame, how many of its 3x3 block pass the test. Compilers
/// vectorise the loop.
template <class Test>
void sum_blocks(const std::uint8_t* __restrict values, std::uint8_t* __restrict sums,
                const Sites& sites, Test test) {
    const std::ptrdiff_t down = sites.stride();
    const auto line = [&](std::ptrdiff_t at) {
        return static_cast<std::uint8_t>(test(values[at - 1]) + test(values[at]) +
                                         test(values[at + 1]));
    };
    const std::ptrdiff_t end = sites.of({sites.rows(), sites.cols()});
    for (std::ptrdiff_t at = sites.of({-1, -1}); at <= end; ++at)
        sums[at] = line(at - down) + line(at) + line(at + down);
}

}  // namespace sweepkit
