// The few hints on which a deduction rests, where no single hint or pair decides anything.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solve/inference.h"
#include "solve/regions.h"

namespace sweepkit {

/// The clues must agree. Each search throws TooHard.
class GroupFinder {
  public:
    /// Up to this size every group is tried, so the grade of a board does not depend on the search.
    static constexpr int kLargestSmallGroup = 4;

    explicit GroupFinder(int buffer_size) : regions_(buffer_size) {}

    /// Whether some layout meets all the clues. This alone may be asked of any.
    bool agree(std::span<const Clue> clues, Budget& budget) {
        return regions_.build(clues, budget);
    }
    /// A smallest group, if it is a small one.
    std::optional<Inference> small_group(std::span<const Clue> clues, Budget& budget);
    /// That, or else a larger one that cannot be cut down.
    std::optional<Inference> any_group(std::span<const Clue> clues, Budget& budget);
    /// Where no group decides anything: the same with so many mines among the `unknown` cells.
    std::optional<Inference> group_with_count(std::span<const Clue> clues,
                                              std::span<const int> unknown, int mines,
                                              Budget& budget);

  private:
    void link(Budget& budget);
    std::optional<Inference> small_group_with(int root, int size, Budget& budget);
    [[nodiscard]] std::vector<int> nearest_first(int root) const;
    void build(std::span<const int> group, Budget& budget);
    bool decides(std::span<const int> group, Budget& budget);
    [[nodiscard]] Inference inference_of_hints() const;
    [[nodiscard]] Inference inference_of(Pattern pattern) const;

    Regions regions_;  // The regions of chosen_.
    // A clue is known by its place in this list.
    std::span<const Clue> clues_;
    std::vector<Clue> chosen_;
    std::vector<InplaceVector<int, 24>> linked_;  // The clues that share a cell with each.
    std::vector<int> roots_;  // The clues that touch a cell that all of them decide.
};

}  // namespace sweepkit
