// The fewest clicks, as a choice of the numbers to chord. src/clicks/plan.cpp has the method.
//
// A choice costs its chords, the mines next to them, the lone numbers that none of them opens, and
// a left click for each chain: a group of chords and hubs that open each other. The cells that
// are open already make one hub, whose click has been made.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/padded_grid.h"
#include "support/disjoint_sets.h"
#include "support/inplace_vector.h"
#include "support/lists.h"
#include "sweepkit/game/game.h"

namespace sweepkit {

/// A board or a part of one. The cells of its frame are empty.
struct ChordMap : PaddedGrid<2> {
    static constexpr int kMostHubs = 5;
    static constexpr int kNoHub = -1;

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
    /// What is left of a game that is not lost.
    explicit ChordMap(const Game& game);

    /// Chains are made of nodes: the cells, and after them the hubs.
    [[nodiscard]] int node_of_hub(int hub) const { return size() + hub; }

    std::vector<Entry> entries;
    std::array<int, 9> block{};  ///< The steps to the eight neighbours, and then 0.
    int hub_count = 0;
    int open_hub = kNoHub;
    /// A click for each lone number and each wrong flag, less that of the open hub.
    int base_cost = 0;
};

/// The indices of the chorded cells, in any order.
using Chords = std::vector<int>;

/// Takes a byte for each cell. Each chain's least node stands for it.
DisjointSets chains_of(const ChordMap& map, const std::vector<std::uint8_t>& is_chorded);
/// How many clicks clear the board by these chords.
int clicks_with(const ChordMap& map, const Chords& chords);
/// Two candidates are of one part if they touch, or share a fixed cost, or an opening with at most
/// so many candidates on its rim.
std::vector<Chords> parts_of(const ChordMap& map, int most_rim);
Chords candidates_among(Chords chords, const ChordMap& map);

/// Takes away candidates that some cheapest choice does without.
void drop_needless_candidates(ChordMap& map);

}  // namespace sweepkit
