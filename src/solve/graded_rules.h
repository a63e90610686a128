// The rules that each Difficulty allows, for games and for puzzles.
#pragma once

#include "solve/groups.h"
#include "solve/knowledge.h"
#include "solve/regions.h"
#include "sweepkit/solve/difficulty.h"

namespace sweepkit {

/// Marks those of a step's cells that are still unknown.
void mark_cells_of(const Inference& step, Knowledge& knowledge);

/// Some layout must fit what is known. Each function throws TooHard.
class GradedRules {
  public:
    explicit GradedRules(const SolverGrid& grid)
        : grid_(grid), regions_(grid.buffer_size()), groups_(grid.buffer_size()) {}

    /// Where single hints have stalled, applies the grade's easiest other rule that decides any
    /// cell. Returns whether there was one.
    bool use(Knowledge& knowledge, Difficulty grade, bool has_count, Budget& budget);
    /// Marks all that the hints decide together. Returns whether there was anything.
    bool use_every_hint(Knowledge& knowledge, bool has_count, Budget& budget);
    /// For a puzzle, in which no cell opens: whether the grade's rules decide every cell.
    bool decide_all(Knowledge& knowledge, Difficulty grade, bool has_count, Budget& budget);

    [[nodiscard]] GroupFinder& groups() { return groups_; }

  private:
    SolverGrid grid_;
    Regions regions_;
    GroupFinder groups_;
};

}  // namespace sweepkit
