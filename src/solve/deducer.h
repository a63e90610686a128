// Plays a layout without guessing: it opens a cell only once the hints in view prove it safe.
#pragma once

#include <cstdint>
#include <vector>

#include "solve/knowledge.h"
#include "solve/regions.h"

namespace sweepkit {

/// One serves for many boards of a size.
class Deducer {
  public:
    Deducer(std::int64_t rows, std::int64_t cols, Cell start);

    /// Whether the board can be cleared. Throws TooHard.
    bool clears(const Board& board, Budget& budget);

    // The steps of that, for a caller that changes the layout on the way.
    void lay(const Board& board);
    /// Begins afresh, with only the start open. It must be safe.
    void begin();
    /// Until every cell is known, when it returns true, or nothing more can be.
    bool deduce(Budget& budget);
    /// Makes a mine of a safe cell or the other way round. A cell that was known stays so.
    void flip(int index);

    [[nodiscard]] const SolverGrid& grid() const { return grid_; }
    [[nodiscard]] Knowledge& knowledge() { return knowledge_; }
    [[nodiscard]] bool is_mine(int index) const { return kinds_[index] == kMine; }
    [[nodiscard]] Board board() const;

  private:
    /// Odd kinds never show a hint. Only a mine and a safe cell that is not the start add up to 3.
    enum Kind : std::uint8_t { kStart = 0, kMine = 1, kSafe = 2, kOff = 5 };

    [[nodiscard]] bool has_blind_swap() const;
    bool use_every_hint(Budget& budget);

    SolverGrid grid_;
    int start_;
    std::int64_t mines_ = 0;
    std::vector<std::uint8_t> kinds_;
    std::vector<std::uint8_t> hints_;  // The mines in each 3x3 block.
    Knowledge knowledge_;
    Regions regions_;
};

}  // namespace sweepkit
