// The fewest clicks, as a choice of the numbers to chord. docs/clicks.md has the reasoning.
//
// A choice costs its chords, the mines next to them, the lone numbers that none of them opens, and
// a left click for each chain: a group of chords and hubs that open each other.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "support/few.h"
#include "sweepkit/board/board.h"

namespace sweepkit {

/// A board or a part of one. Cells are numbered row by row, within a frame of empty cells.
struct ChordMap {
    struct Site {
        /// What the first chord in its 3x3 block adds to the cost: a flag for a mine, and a click
        /// less for a lone number.
        std::int8_t toll = 0;
        bool candidate = false;  ///< For a chord.
        /// Those that it opens, and that open it. A hub is an opening, or in a part of a board, a
        /// chain outside that part.
        Few<int, 4> hubs{};
    };

    static constexpr int kFrame = 2;

    ChordMap(int row_count, int col_count)
        : rows(row_count),
          cols(col_count),
          stride(cols + 2 * kFrame),
          sites(static_cast<std::size_t>(rows + 2 * kFrame) * stride),
          block{-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1, 0} {}
    explicit ChordMap(const Board& board);

    [[nodiscard]] int index(int row, int col) const {
        return (row + kFrame) * stride + col + kFrame;
    }
    [[nodiscard]] Cell cell(int site) const {
        return {site / stride - kFrame, site % stride - kFrame};
    }

    int rows;
    int cols;
    int stride;
    std::vector<Site> sites;
    std::array<int, 9> block;  ///< The steps to the eight neighbours, and then 0.
    int hub_count = 0;
};

/// Sites, in any order.
using Chords = std::vector<int>;

/// Takes away candidates that some cheapest choice does without.
void drop_needless_candidates(ChordMap& map);

}  // namespace sweepkit
