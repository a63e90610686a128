// A position, with what single hints decide and the regions of the rest.
#pragma once

#include <span>
#include <vector>

#include "solve/knowledge.h"
#include "solve/regions.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

struct Constraints {
    Constraints(const Position& position, bool trust_flags);

    /// Begins afresh with only these open cells' hints, which are by index.
    void open_hints(std::span<const int> some_hints);
    /// Begins in the same way, and marks what single hints decide.
    void use_single_hints(std::span<const int> some_hints);
    /// Does that, and makes the regions of the rest. Returns whether the hints agree.
    bool use_hints(std::span<const int> some_hints, Budget& budget);

    /// From the next beginning on, the cell counts as a known mine, or as safe with no hint.
    void take_as_given(int index, bool is_mine);

    [[nodiscard]] int index_of(Cell cell) const {
        return grid.index_of({cell.row + origin.row, cell.col + origin.col});
    }
    [[nodiscard]] Cell cell_at(int index) const {
        const Cell cell = grid.cell(index);
        return {cell.row - origin.row, cell.col - origin.col};
    }

    /// The grid has a line of covered cells beyond each cut edge, which stands for whatever may lie
    /// there. So the position's first cell is this one of the grid.
    Cell origin;
    SolverGrid grid;
    Knowledge knowledge;
    Regions regions;
    std::vector<int> hints;  ///< The open cells whose hints bear on the position.

  private:
    std::int64_t mines_;
    std::vector<std::uint8_t> status_;  // By index, as are the numbers.
    std::vector<std::uint8_t> numbers_;
};

}  // namespace sweepkit
