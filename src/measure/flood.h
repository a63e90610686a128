// The flood that lists the cells of one opening, for the game and for ZiNi's greedy player.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace sweepkit {

/// The marks of the cells that the flood may take. Any other cell that it meets has the mark 0.
inline constexpr std::uint8_t kRimMark = 4;
inline constexpr std::uint8_t kZeroMark = 8;

/// Writes the opening of the zero `first` to `cells`, with its rim, and returns how many those are.
/// `marks` is a board within a frame, and `steps` lead to the neighbours of an index in it. The
/// marks of the opening are cleared, so the caller must put back those of the rim, which a second
/// opening may share. `cells` and `queue` need room for one cell more than the opening has.
template <class Index>
std::ptrdiff_t flood_opening(std::uint8_t* marks, std::array<std::ptrdiff_t, 8> steps, Index first,
                             Index* cells, Index* queue) {
    assert(marks[first] == kZeroMark);
    marks[queue[0] = cells[0] = first] = 0;
    std::ptrdiff_t count = 1;
    Index* end = queue + 1;
    // Each neighbour is written down, and kept only if it is new, as no processor predicts which
    // are.
    for (const Index* next = queue; next != end; ++next) {
        const std::ptrdiff_t zero = *next;
        for (const std::ptrdiff_t step : steps) {
            const std::size_t mark = std::exchange(marks[zero + step], 0);
            *end = cells[count] = static_cast<Index>(zero + step);
            count += (mark + kRimMark) / kZeroMark;
            end += mark / kZeroMark;
        }
    }
    return count;
}

}  // namespace sweepkit
