// Every layout of an endgame, as the hint that each cell would show.
#pragma once

#include <cstdint>
#include <vector>

#include "solve/best/solved_position.h"

namespace sweepkit {

struct LayoutTable {
    static constexpr int kMostCells = 256;
    static constexpr int kBlock = 16;  ///< A row is padded to a multiple of this, with mines.
    static constexpr std::uint8_t kMine = 0;

    /// A bit for each hint, so that an OR of many tells whether they differ. An 8 has two.
    static constexpr std::uint8_t code_of(int hint) { return hint == 8 ? 3 : 1U << hint; }

    std::vector<int> cells;  ///< By index, one for each column.
    std::size_t width = 0;
    std::uint32_t count = 0;
    std::vector<std::uint8_t> codes;  ///< A row a layout. Mines that are known count in no hint.
};

// Each takes a settled position, and returns false if there are over `most` layouts, or too many
// cells.

/// The layouts of all the unknown cells. The safe cells have columns too.
bool list_layouts(const SolvedPosition& position, std::uint32_t most, LayoutTable& table);

/// Lists the layouts of one region. Returns false unless the region is closed: its number of mines
/// is fixed, and it touches no other covered cell but mines.
bool list_closed_region(const SolvedPosition& position, const Regions::Region& region,
                        std::uint32_t most, LayoutTable& table);

}  // namespace sweepkit
