// A game of left clicks alone, with no score. An agent that learns loses most games within a few
// clicks, so this begins one in a tenth of the time that a Game takes. Tests hold the two equal.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solve/solver_grid.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// What all the episodes of one size and one thread share.
struct EpisodeScratch {
    EpisodeScratch(std::int64_t rows, std::int64_t cols);

    SolverGrid grid;
    std::vector<int> index_of_action;
    std::vector<int> action_at;          ///< By index, as are the next two.
    std::vector<std::uint8_t> mines;     ///< 0xFF for a mine, and otherwise 0.
    std::vector<std::uint8_t> on_board;  ///< 0xFF for a cell, and 0 for the frame.
    std::vector<int> flood;
};

/// A cell is named by its action, which is `row * cols + col`.
class Episode {
  public:
    /// All is covered at first.
    void begin(const Board& board, std::int64_t mines, EpisodeScratch& scratch);

    /// Returns how many safe cells it opened.
    int open(int action, EpisodeScratch& scratch);

    /// Returns each cell's hint, or Position::kCovered. A mine that was hit stays covered.
    [[nodiscard]] std::span<const std::int8_t> view() const { return view_; }
    [[nodiscard]] int covered_safe_cells() const { return covered_safe_cells_; }
    [[nodiscard]] std::optional<int> mine_hit() const { return mine_hit_; }

  private:
    std::vector<std::int8_t> view_;
    std::vector<std::uint8_t> hints_;  // By index.
    std::vector<std::uint8_t> marks_;  // By index: flood_opening()'s, for each covered safe cell.
    int covered_safe_cells_ = 0;
    std::optional<int> mine_hit_;
};

}  // namespace sweepkit
