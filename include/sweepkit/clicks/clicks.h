// How few clicks clear a board when flags and chords are allowed. src/clicks/plan.cpp has the
// method.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sweepkit/board/board.h"
#include "sweepkit/game/game.h"
#include "sweepkit/replay/replay.h"
#include "sweepkit/support/limits.h"

namespace sweepkit {

/// Each function here throws Error for a larger board.
inline constexpr std::int64_t kMaxClickCells = 1 << 16;

/// The clicks of a greedy player, who always plays the number whose chord saves the most, and of
/// equals the first by columns. Never more than the 3BV, but not always the least that there is.
[[nodiscard]] std::int64_t zini(const Board& board);

/// Opens every opening first, and chords only on numbers that are open.
[[nodiscard]] std::int64_t human_zini(const Board& board);

/// The least zini() of the board's eight rotations and reflections.
[[nodiscard]] std::int64_t zini_8way(const Board& board);

/// The least of some runs of zini() that take any of equals at random. A seed gives the same result
/// on every platform. Throws TooHard at the time limit.
[[nodiscard]] std::int64_t random_zini(const Board& board, std::uint64_t seed = 0, int runs = 100,
                                       const Limits& limits = {});

/// The two figures of minesweeper.online take no larger board, as that site does not.
inline constexpr std::int64_t kMaxOnlineZiniCells = 10'000;

/// That site's H.ZiNi: human_zini(), which of equals plays the one that leaves the best next
/// chords.
[[nodiscard]] std::int64_t online_human_zini(const Board& board);

/// That site's ZiNi: zini() with the same look ahead and with the rim of an opening worth one less,
/// or online_human_zini() if that is fewer.
[[nodiscard]] std::int64_t online_zini(const Board& board);

/// 3BV / zini_8way(), in percent. Empty for a board with no safe cell.
[[nodiscard]] std::optional<double> efficiency(const Board& board);

/// A way to clear a board.
struct Plan {
    Board board{};
    std::vector<Move> moves{};
    bool proved = false;  ///< Whether the search proved that no way is shorter.
    /// For the board of a replay that was won, the clicks that its player took.
    std::optional<std::int64_t> clicks_used{};
    /// The cells of the game that it goes on from, unless they were all covered.
    std::optional<CellMap<CellState>> from{};

    [[nodiscard]] std::int64_t clicks() const noexcept { return std::ssize(moves); }

    friend bool operator==(const Plan&, const Plan&) = default;
};

/// The shortest plan. Where the limits do not allow a proof, the shortest that was found, which is
/// never longer than zini_8way().
[[nodiscard]] Plan fewest_clicks(const Board& board, const Limits& limits = {});
[[nodiscard]] Plan fewest_clicks(const Replay& replay, const Limits& limits = {});
/// The plan begins with a left click on `start`. Throws Error if that is no safe cell.
[[nodiscard]] Plan fewest_clicks_from(const Board& board, Cell start, const Limits& limits = {});
/// What is left of a game, with its open cells and its marks, right or wrong. A lost game is taken
/// as it was before its last move.
[[nodiscard]] Plan fewest_clicks(const Game& game, const Limits& limits = {});

}  // namespace sweepkit
