// What the exact search and the records need of the greedy search.
//
// To "play" a number is to open it if it is covered, flag its mines and chord it. Its "premium" is
// what that saves: the covered lone numbers in its 3x3 block and the covered openings that it
// touches, less its unflagged mines, 1 for the chord, and 1 more if it is covered.
//
// Of equals, the first is taken, going down each column from the left. That is the order of
// ms-toollib and minesweeper-rawvf. LlamaSweeper's one-way ZiNi goes by rows and
// minesweeper.online's looks ahead, so theirs often differ. `online_zini` is that site's.
//
// `zini` plays the number with the highest premium while that is 0 or more, and then left-clicks
// the rest. `human_zini` first opens every opening, and plays only numbers that are open. When none
// is worth it, it left-clicks one lone number.
//
// Up to 32 rows and 31 columns, one kernel plays the eight orders and the human from one set-up.
// Each cell has a 16-bit key: its premium, over its place in that player's order. So a move is one
// maximum over vectors. Larger boards, and `random_zini`, have a player that works on bytes.
#pragma once

#include <vector>

#include "simd/zini_players.h"
#include "sweepkit/board/board.h"

namespace sweepkit {

/// The numbers that zini_8way() chords.
std::vector<Cell> zini_8way_chords(const Board& board);

struct Zinis {
    /// The players that each figure takes. It means nothing without them.
    static constexpr unsigned kPlain = 1;
    static constexpr unsigned kHuman = 1 << kHumanPlayer;
    static constexpr unsigned kEightWay = (1 << kZiniOrders) - 1;

    std::int64_t plain = 0;
    std::int64_t human = 0;
    std::int64_t eight_way = 0;

    friend bool operator==(const Zinis&, const Zinis&) = default;
};

/// Several figures at once take little longer than the longest of them.
Zinis zinis(const Board& board, unsigned players);
/// Plays one player after another, as is done for boards too large for the kernel.
Zinis zinis_of_any_size(const Board& board, unsigned players);

}  // namespace sweepkit
