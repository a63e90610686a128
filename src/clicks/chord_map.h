// The fewest clicks, as a choice of the numbers to chord. src/clicks/plan.cpp has the method.
//
// A choice costs its chords, the mines next to them, the lone numbers that none of them opens, and
// a left click for each chain: a group of chords and hubs that open each other.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/padded_grid.h"
#include "support/inplace_vector.h"
#include "support/lists.h"

namespace sweepkit {

/// A board or a part of one. The cells of its frame are empty.
struct ChordMap : PaddedGrid<2> {
    static constexpr int kMostHubs = 4;

    struct Entry {
        /// What the first chord in its 3x3 block adds to the cost: a flag for a mine, and a click
        /// less for a lone number.
        std::int8_t fixed_cost = 0;
        bool candidate = false;  ///< For a chord.
        /// The hubs that the cell opens, and that open it. A hub is an opening, or in a part of a
        /// board, a chain outside that part.
        InplaceVector<int, kMostHubs> hubs{};
    };

    ChordMap(int rows, int cols) : PaddedGrid(rows, cols), entries(size()) {
        lists::copy(steps(), block.begin());
    }
    explicit ChordMap(const Board& board);

    std::vector<Entry> entries;
    std::array<int, 9> block{};  ///< The steps to the eight neighbours, and then 0.
    int hub_count = 0;
};

/// The indices of the chorded cells, in any order.
using Chords = std::vector<int>;

/// Takes away candidates that some cheapest choice does without.
void drop_needless_candidates(ChordMap& map);

}  // namespace sweepkit
