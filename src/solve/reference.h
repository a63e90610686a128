// Positions solved by trying every layout. Tests hold the solver equal to this; the library itself
// does not link it.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "simd/matrix.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit::reference {

struct Layouts {
    std::int64_t count = 0;
    CellMap<std::int64_t> with_mine;
};

/// For up to about 20 cells that are not open.
Layouts layouts_of(const Position& position, bool trust_flags);

/// Every way to fill the covered cells of a position, for up to about 14 of them and 32 hints.
class Fillings {
  public:
    using Decided = std::pair<std::vector<Cell>, std::vector<Cell>>;

    /// The `safe` cells are known to be so, but show no hint. Flags count as covered.
    Fillings(const Position& position, const std::vector<Cell>& safe);

    /// The safe cells and the mines that follow from these hints, row by row.
    [[nodiscard]] Decided decided_by(const std::vector<Cell>& hints, bool with_count) const;
    /// The fewest hints that decide any cell without the count, if no more than `most` do.
    [[nodiscard]] std::optional<int> fewest_deciding(int most) const;

  private:
    [[nodiscard]] Decided decided_by(std::uint32_t hints, bool with_count) const;

    std::vector<Cell> covered_;
    std::vector<Cell> hints_;
    std::vector<std::uint32_t> hints_met_;  // By the set of the covered cells that are mines.
    std::int64_t mines_left_;
};

/// A game's end by trying every order of clicks, for up to about 10 covered cells.
class Ending {
  public:
    /// Flags count as covered.
    explicit Ending(const Position& position);

    [[nodiscard]] const std::vector<Cell>& covered() const { return covered_; }
    /// The best chance of winning after a click on covered()[i].
    double chance_after(std::size_t i);
    /// How many different hints that cell may show.
    [[nodiscard]] std::size_t hint_count(std::size_t i) const;

  private:
    using Sets = std::vector<std::uint32_t>;  // Each set has the covered cells that are mines.

    [[nodiscard]] std::map<int, Sets> by_hint(const Sets& layouts, std::size_t i) const;
    int wins_after(const Sets& layouts, std::uint32_t opened, std::size_t i);

    std::vector<Cell> covered_;
    Sets layouts_;
    std::map<std::pair<std::uint32_t, Sets>, int> wins_;
};

void add_product(const MatrixProduct& product, float* out);

/// Plays through the game engine, and asks `safe_cells` what to open.
bool is_no_guess(const Board& board, Cell start,
                 const std::function<std::vector<Cell>(const Position&)>& safe_cells);

}  // namespace sweepkit::reference
