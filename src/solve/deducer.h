// Plays a layout without guessing: it opens a cell only once the hints in view prove it safe.
//
// The no-guess test opens what single hints and pairs of hints decide, and calls the full solver
// only when they stall. Before that it looks for a mine that could change places with a neighbour
// unseen, which dooms most layouts that fail.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solve/graded_rules.h"

namespace sweepkit {

/// One serves for many boards of a size.
class Deducer {
  public:
    Deducer(std::int64_t rows, std::int64_t cols, Cell start);

    /// Whether the board can be cleared. Throws TooHard.
    bool clears(const Board& board, Budget& budget);
    /// The easiest grade, up to `most`, whose rules clear it.
    std::optional<Difficulty> grade(const Board& board, Difficulty most, Budget& budget);

    // The steps of that, for a caller that changes the layout on the way.
    void lay(const Board& board);
    /// Begins afresh, with only the start open. It must be safe.
    void begin();
    /// By the rules of that grade, until every safe cell is open, when it returns true, or no more
    /// can be.
    bool deduce(Difficulty rules, Budget& budget);
    /// Makes a mine of a safe cell or the other way round. A cell that was known stays so.
    void flip(int index);

    [[nodiscard]] const SolverGrid& grid() const { return grid_; }
    [[nodiscard]] Knowledge& knowledge() { return knowledge_; }
    [[nodiscard]] GradedRules& rules() { return rules_; }
    [[nodiscard]] bool is_cleared() const {
        return knowledge_.unknown_cells() == knowledge_.unknown_mines();
    }
    [[nodiscard]] bool is_mine(int index) const { return kinds_[index] == kMine; }
    [[nodiscard]] std::optional<int> hint_shown(int index) const {
        return knowledge_.is_open(index) ? std::optional<int>(hints_[index]) : std::nullopt;
    }
    [[nodiscard]] Board board() const;

  private:
    /// Odd kinds never show a hint. Only a mine and a safe cell that is not the start add up to 3.
    enum Kind : std::uint8_t { kStart = 0, kMine = 1, kSafe = 2, kOff = 5 };

    [[nodiscard]] bool has_blind_swap() const;
    bool begins_well(const Board& board);

    SolverGrid grid_;
    int start_;
    std::int64_t mines_ = 0;
    std::vector<std::uint8_t> kinds_;
    std::vector<std::uint8_t> hints_;  // The mines in each 3x3 block.
    Knowledge knowledge_;
    GradedRules rules_;
};

}  // namespace sweepkit
