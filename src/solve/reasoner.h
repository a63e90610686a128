// Works through a position one step at a time, always by the easiest rule that decides anything.
//
// Where single hints and pairs stall, the full solver finds which cells the hints decide. The
// corners that players know come first. Then every connected group of three, and then of four, that
// touches such a cell is tried. Failing that, the nearest hints are cut down by bisection until
// none can be left out. So a group of up to four is a smallest one, and a larger one may not be.
// The mine count comes last, and its hints are cut down in the same way.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solve/constraints.h"
#include "solve/groups.h"

namespace sweepkit {

/// Where groups are looked for. Nearby ones are found even if the whole is too hard to count.
enum class Reach : std::uint8_t { kWholeBoard, kNearbyFirst, kNearbyOnly };

/// Each serves for one question. It throws TooHard.
class Reasoner {
  public:
    /// Some layout must fit the position, unless only nearby groups are looked for, when it throws
    /// Error for hints that disagree. The constraints and the budget must outlive the reasoner.
    Reasoner(Constraints& constraints, bool has_count, Budget& budget,
             Reach reach = Reach::kWholeBoard);
    /// Goes on from what is known of a game, whose mine count is known too.
    Reasoner(Knowledge& knowledge, const SolverGrid& grid, Budget& budget);

    std::vector<Inference> all_steps();
    /// The easiest way to decide these cells, if they can be, with no step that it does not need.
    std::vector<Inference> steps_to(std::span<const int> cells);
    /// Returns the steps to the safe cell that is easiest to find, if there is one.
    std::vector<Inference> steps_to_a_safe_cell();

  private:
    static constexpr int kNone = -1;

    std::optional<Inference> next_step();
    std::optional<Inference> next_single();
    std::optional<Inference> next_pair();
    std::optional<Inference> next_nearby_group();
    std::optional<Inference> next_group();
    [[nodiscard]] bool is_reduced(const Inference& step) const;
    void take(Inference step);
    [[nodiscard]] std::vector<int> premises_of(const Inference& step) const;
    [[nodiscard]] int steps_before(const std::vector<int>& premises) const;
    [[nodiscard]] const Inference& best_pair_for(int cell,
                                                 const std::vector<Inference>& pairs) const;
    std::vector<Inference> way_to(std::span<const int> cells);

    Cell origin_;  // As in Constraints.
    const SolverGrid& grid_;
    Knowledge& knowledge_;
    bool has_count_ = true;
    Budget& budget_;
    Reach reach_ = Reach::kWholeBoard;
    int window_ = 0;  // Where the last nearby group was found.
    GroupFinder groups_;
    std::vector<Inference> waiting_pairs_;  // The next is the last. Each may be out of date.

    struct RecordedStep {
        Inference step;
        std::vector<int> premises;  ///< The earlier steps that it uses.
        int steps_before;           ///< The premises and theirs, of which some may count twice.
    };
    std::vector<RecordedStep> recorded_;
    std::vector<int> decided_by_;  // By index: a place in recorded_, or kNone.
};

}  // namespace sweepkit
