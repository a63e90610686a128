// What the exact search and the records need of the greedy search.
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
/// The same, with one player after another, as boards too large for the kernel are played.
Zinis zinis_of_any_size(const Board& board, unsigned players);

}  // namespace sweepkit
