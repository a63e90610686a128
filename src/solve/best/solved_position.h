// A position with its exact odds, in a form that is cheap to follow a click from.
#pragma once

#include <vector>

#include "solve/knowledge.h"
#include "solve/odds.h"
#include "solve/regions.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// Cells are by index. Every cell that the odds decide is marked, so an unknown one is in doubt.
class SolvedPosition {
  public:
    explicit SolvedPosition(const SolverGrid& grid);

    /// The position must have a mine count, and some layout must fit it. Each of these functions
    /// throws TooHard.
    void begin(const Position& position, bool trust_flags, Budget& budget);
    /// Becomes `before` with one more cell open. Returns false if it cannot show that hint.
    bool follow(const SolvedPosition& before, int cell, int hint, Budget& budget);
    /// Becomes `before` with a mine in one of its unknown cells.
    void suppose_mine(const SolvedPosition& before, int cell, Budget& budget);
    /// Takes the decided cells out of the regions, which may then fall apart.
    void settle(Budget& budget);

    [[nodiscard]] const SolverGrid& grid() const { return grid_; }
    [[nodiscard]] const Knowledge& knowledge() const { return knowledge_; }
    [[nodiscard]] const Regions& regions() const { return regions_; }
    [[nodiscard]] const Odds& odds() const { return odds_; }
    /// Row by row.
    [[nodiscard]] const std::vector<int>& unknown() const { return unknown_; }
    /// Returns the unknown cells that are on the border.
    [[nodiscard]] const std::vector<int>& border() const { return border_; }
    /// The safe cells that are not open yet, and touch an unknown one.
    [[nodiscard]] const std::vector<int>& safe() const { return safe_; }

    [[nodiscard]] bool is_unknown(int cell) const {
        return knowledge_.status(cell) == Knowledge::kUnknown;
    }
    [[nodiscard]] int box_of(int cell) const { return regions_.boxes().at(cell); }
    /// Whether an unknown cell touches a hint, or few others.
    [[nodiscard]] bool is_on_border(int cell) const {
        return box_of(cell) != Boxes::kNone || knowledge_.unknown_near(cell) <= 5;
    }
    /// The cell must be unknown or safe.
    [[nodiscard]] double safety(int cell) const {
        return is_unknown(cell) ? 1 - odds_.of(box_of(cell)) : 1;
    }
    /// The chance of a mine, roughly. It is 1 off the board, as no hint can come from there.
    [[nodiscard]] float risk(int cell) const { return risks_[cell]; }

  private:
    bool go_on_from(const SolvedPosition& before, Budget& budget);
    bool solve(Budget& budget);
    void mark_decided_cells();
    void sort_cells();

    SolverGrid grid_;
    Knowledge knowledge_;
    Regions regions_;
    Odds odds_;
    std::vector<float> risks_;
    std::vector<int> unknown_;
    std::vector<int> border_;
    std::vector<int> safe_;
    bool settled_ = false;
};

}  // namespace sweepkit
