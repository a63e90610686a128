// What can be known of a game in play: safe cells, sure mines and exact probabilities.
// docs/solve.md has the method.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sweepkit/board/board.h"
#include "sweepkit/game/game.h"
#include "sweepkit/replay/replay.h"
#include "sweepkit/support/error.h"
#include "sweepkit/support/limits.h"

namespace sweepkit {

inline constexpr std::int64_t kMaxSolveCells = 1 << 16;

/// What a player sees, and how many mines the board has.
class Position {
  public:
    /// A cell is one of these, or else open with its hint from 0 to 8.
    static constexpr std::int8_t kCovered = -1;
    static constexpr std::int8_t kFlagged = -2;

    Position() = default;
    /// All covered. Throws Error for a negative number, or more than kMaxSolveCells.
    Position(std::int64_t rows, std::int64_t cols, std::int64_t mines);
    /// A mine that exploded is covered, and so is a question mark.
    explicit Position(const Game& game);

    [[nodiscard]] std::int64_t rows() const noexcept { return cells_.rows(); }
    [[nodiscard]] std::int64_t cols() const noexcept { return cells_.cols(); }
    [[nodiscard]] std::int64_t mines() const noexcept { return mines_; }
    [[nodiscard]] const CellMap<std::int8_t>& cells() const noexcept { return cells_; }

    /// Throws Error for a cell off the board, or a value that no cell has.
    void set(Cell cell, int value);
    void set_mines(std::int64_t mines);

    friend bool operator==(const Position&, const Position&) = default;

  private:
    CellMap<std::int8_t> cells_;
    std::int64_t mines_ = 0;
};

/// Just after the events of that moment. Throws Error unless the replay is_playable().
[[nodiscard]] Position position_at(const Replay& replay, double seconds);

struct SolveOptions {
    bool trust_flags = false;  ///< Takes flagged cells as mines, not as covered cells.
    Limits limits{};
};

/// Over all the layouts that fit a position, each taken to be as likely as any other.
struct Solution {
    Position position{};
    /// Of a mine, for each cell that is not open. It is 0 or 1 only for a cell in the lists below.
    CellMap<std::optional<double>> probabilities{};
    std::vector<Cell> safe{};  ///< Row by row, as are the sure mines.
    std::vector<Cell> sure_mines{};
};

/// Thrown where an exact answer would take more than the limits allow.
class TooHard : public Error {
  public:
    using Error::Error;
};

/// Throws Error, naming the hints, for a position that no layout fits.
[[nodiscard]] Solution solve(const Position& position, const SolveOptions& options = {});

/// Whether a first click on `start` and deduction alone, the mine count included, clear the board.
[[nodiscard]] bool is_no_guess(const Board& board, Cell start, const Limits& limits = {});

struct Guesses {
    /// Clicks, after the first, that opened a cell that was not provably safe.
    std::int64_t count = 0;
    std::int64_t needless = 0;  ///< The guesses that were made while a cell was provably safe.

    friend bool operator==(const Guesses&, const Guesses&) = default;
};

/// The guesses so far, after each click. Throws Error unless the replay is_playable().
[[nodiscard]] std::vector<Guesses> guesses_by_click(const Replay& replay,
                                                    const Limits& limits = {});

}  // namespace sweepkit
