// The solver's numbering of the cells.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "board/padded_grid.h"
#include "solve/byte_vectors.h"

namespace sweepkit {

/// Two hints that share a cell lie up to two cells apart.
class SolverGrid : public PaddedGrid<2, 1> {
  public:
    using PaddedGrid::PaddedGrid;

    /// A whole number of vectors, with room to read one anywhere in the frame.
    [[nodiscard]] int buffer_size() const {
        return (size() + stride() + 2 * kVectorBytes) & -kVectorBytes;
    }

    /// Visits the first index of each vector of cells, those of the frame's inner ring included.
    template <class Visit>
    [[gnu::always_inline]] void for_each_vector(Visit visit) const {
        const int last = index_of({rows(), cols()});
        for (int first = index_of({-1, -1}); first <= last; first += kVectorBytes) visit(first);
    }

    /// For each of a vector of cells, the sum of a term over its 3x3 block. The sum may wrap round.
    template <class Term = std::identity>
    [[nodiscard, gnu::always_inline]] Bytes block_sums(const std::uint8_t* first,
                                                       Term term = {}) const {
        using Unsigned [[gnu::vector_size(kVectorBytes)]] = std::uint8_t;
        Unsigned sum{};
#pragma GCC unroll 9
        for (int i = 0; i < 9; ++i)
            sum += reinterpret_cast<Unsigned>(
                term(bytes_at(first + (i / 3 - 1) * stride() + i % 3 - 1)));
        return reinterpret_cast<Bytes>(sum);
    }
};

/// For each cell, those of the frame too, how many of its 3x3 block have the value.
inline void count_in_blocks(const std::uint8_t* values, std::int8_t value, const SolverGrid grid,
                            std::uint8_t* counts) {
    grid.for_each_vector([&](int at) {
        put_bytes(counts + at,
                  -grid.block_sums(values + at, [value](Bytes some) { return some == value; }));
    });
}

/// Adds to a list the index of each cell for which `test`, given the first index of a vector, gives
/// -1.
template <class Test>
void list_cells(const SolverGrid& grid, Test test, std::vector<int>& list) {
    const int last = grid.index_of({grid.rows(), grid.cols()});
    for (int first = grid.index_of({-1, -1}); first <= last; first += kWordBits) {
        Word chosen = 0;
        for (int i = 0; i < kWordBits && first + i <= last; i += kVectorBytes)
            chosen |= bits_of(test(first + i)) << i;
        const std::size_t before = list.size();
        list.resize(before + count_bits(chosen));
        for (int* next = list.data() + before; chosen != 0; chosen &= chosen - 1)
            *next++ = first + std::countr_zero(chosen);
    }
}

}  // namespace sweepkit
