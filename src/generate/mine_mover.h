// Moves one random mine at a time, and keeps the 3BV up to date from what changed.
#pragma once

#include <cstdint>
#include <vector>

#include "board/bits.h"
#include "generate/metropolis.h"

namespace sweepkit {

class MineMover {
  public:
    /// The board is a layout of the recipe, which has more than one.
    MineMover(const Board& board, const Recipe& recipe);

    /// Picks the next move, and returns bounds on its 3BV. They are equal unless the move may join
    /// or split openings, which only the whole board can tell.
    Range propose(RandomState& random);
    std::int64_t proposed_bbbv();
    Board proposed_board();
    void accept();

    [[nodiscard]] std::int64_t bbbv() const { return bbbv_; }
    [[nodiscard]] Board board() const;

  private:
    using Place = FreeCells::Place;
    /// Each column has a byte a row, with a bit for each of the 8 cells round it in that row. So
    /// one load gives a window of 8x8 cells, whose centre is bit 3 of byte 3.
    using Plane = std::vector<std::uint8_t>;

    [[nodiscard]] std::size_t offset(Place place) const;
    [[nodiscard]] Word window(const Plane& plane, Place place) const;
    template <int kReach>
    void toggle(Plane& plane, Place place, Word cells) const;
    void toggle_proposed_bits();

    std::int64_t rows_;
    std::int64_t cols_;
    std::vector<Word> bits_;  // The mines, as a Board stores them.
    std::int64_t bbbv_;
    FreeCells free_;
    Plane mines_;
    Plane zeros_;
    Plane on_board_;

    FreeCells::Swap swap_;
    Word zeros_gained_ = 0;
    Word zeros_lost_ = 0;
    Range proposed_;
};

}  // namespace sweepkit
