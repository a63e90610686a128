// The solver's numbering of the cells.
#pragma once

#include <cstddef>
#include <cstdint>

#include "board/padded_grid.h"

namespace sweepkit {

/// Two hints that share a cell lie up to two cells apart.
class SolverGrid : public PaddedGrid<2, 1> {
  public:
    using PaddedGrid::PaddedGrid;

    /// With room to read a word anywhere in the frame.
    [[nodiscard]] int buffer_size() const { return size() + stride() + 14; }
};

/// For each cell, those of the frame too, how many of its 3x3 block pass the test. Compilers
/// vectorise the loop.
template <class Test>
void sum_blocks(const std::uint8_t* __restrict values, std::uint8_t* __restrict sums,
                const SolverGrid& grid, Test test) {
    const std::ptrdiff_t down = grid.stride();
    const auto line = [&](std::ptrdiff_t at) {
        return static_cast<std::uint8_t>(test(values[at - 1]) + test(values[at]) +
                                         test(values[at + 1]));
    };
    const std::ptrdiff_t end = grid.index_of({grid.rows(), grid.cols()});
    for (std::ptrdiff_t at = grid.index_of({-1, -1}); at <= end; ++at)
        sums[at] = line(at - down) + line(at) + line(at + down);
}

}  // namespace sweepkit
