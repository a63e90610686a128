// The solver's numbering of the cells.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "board/bits.h"
#include "board/padded_grid.h"

namespace sweepkit {

/// Two hints that share a cell lie up to two cells apart.
class SolverGrid : public PaddedGrid<2, 1> {
  public:
    using PaddedGrid::PaddedGrid;

    /// Loops over bytes are whole vectors of this many, as their last few would take as long again.
    static constexpr int kVector = 16;

    /// With room to read a word anywhere in the frame.
    [[nodiscard]] int buffer_size() const { return (size() + stride() + 14 + kVector) & -kVector; }
};

/// For each cell, those of the frame too, the sum of the test over its 3x3 block. Compilers
/// vectorise the loop.
template <class Test>
void sum_blocks(const std::uint8_t* __restrict values, std::uint8_t* __restrict sums,
                const SolverGrid& grid, Test test) {
    const std::ptrdiff_t down = grid.stride();
    const auto line = [&](std::ptrdiff_t at) {
        return static_cast<std::uint8_t>(test(values[at - 1]) + test(values[at]) +
                                         test(values[at + 1]));
    };
    const std::ptrdiff_t first = grid.index_of({-1, -1});
    const std::ptrdiff_t count =
        (grid.index_of({grid.rows(), grid.cols()}) - first + SolverGrid::kVector) &
        -SolverGrid::kVector;
    for (std::ptrdiff_t at = first; at < first + count; ++at)
        sums[at] = line(at - down) + line(at) + line(at + down);
}

/// Counts the bytes that pass the test. A count in a byte lets compilers take a vector at a time.
template <class Byte, class Test>
int count_bytes(const Byte* bytes, std::size_t size, Test test) {
    constexpr std::size_t kAtOnce = std::size_t{15} * SolverGrid::kVector;
    int total = 0;
    for (std::size_t first = 0; first < size; first += kAtOnce) {
        std::uint8_t count = 0;
        for (std::size_t i = first; i < std::min(first + kAtOnce, size); ++i)
            count += static_cast<std::uint8_t>(test(bytes[i]));
        total += count;
    }
    return total;
}

/// The value if the condition holds, or else 0, in a form that compilers keep to bytes.
constexpr std::uint8_t only_if(bool condition, std::uint8_t value) {
    return static_cast<std::uint8_t>(-static_cast<std::uint8_t>(condition)) & value;
}

/// Adds to a list the indices whose byte has its lowest bit set.
inline void list_marked(const std::uint8_t* marks, const SolverGrid& grid, std::vector<int>& list) {
    const int end = grid.index_of({grid.rows(), 0});
    for (int first = 0; first < end; first += kWordBits) {
        Word marked = 0;
        for (int at = first; at < std::min(first + kWordBits, end); at += sizeof(Word))
            marked |= low_bits_of(word_at(marks + at)) << (at - first);
        for (; marked != 0; marked &= marked - 1) list.push_back(first + std::countr_zero(marked));
    }
}

}  // namespace sweepkit
