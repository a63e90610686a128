// A game that opens each provably safe cell by itself, and stops wherever it takes a guess.
#pragma once

#include "solve/deducer.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// One serves for many boards of a size. Each move throws TooHard.
class AutoGame {
  public:
    AutoGame(std::int64_t rows, std::int64_t cols, Cell start) : deducer_(rows, cols, start) {}

    /// The start must be safe.
    GameStatus begin(const Board& board, Budget& budget);
    /// Takes a cell that is still in doubt.
    GameStatus guess(Cell cell, Budget& budget);

    /// All that a player may know: the hints in view and the mine count.
    [[nodiscard]] Position view() const;

  private:
    GameStatus open_safe_cells(Budget& budget);

    Deducer deducer_;
    std::int64_t mines_ = 0;
};

}  // namespace sweepkit
