// Positions solved by trying every layout. Tests hold the solver equal to this; the library itself
// does not link it.
#pragma once

#include <cstdint>
#include <functional>

#include "sweepkit/solve/solve.h"

namespace sweepkit::reference {

struct Layouts {
    std::int64_t count = 0;
    CellMap<std::int64_t> with_mine;
};

/// For up to about 20 cells that are not open.
Layouts layouts_of(const Position& position, bool trust_flags);

/// Plays through the game engine, and asks `safe_cells` what to open.
bool is_no_guess(const Board& board, Cell start,
                 const std::function<std::vector<Cell>(const Position&)>& safe_cells);

}  // namespace sweepkit::reference
