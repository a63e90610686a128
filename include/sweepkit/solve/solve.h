// What can be known of a game in play: safe cells, sure mines and exact probabilities.
// src/solve/solve.cpp has the method.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sweepkit/board/board.h"
#include "sweepkit/game/game.h"
#include "sweepkit/replay/replay.h"
#include "sweepkit/solve/best_move.h"
#include "sweepkit/solve/difficulty.h"
#include "sweepkit/solve/pattern.h"
#include "sweepkit/support/error.h"
#include "sweepkit/support/limits.h"

namespace sweepkit {

inline constexpr std::int64_t kMaxSolveCells = 1 << 16;

/// What a picture leaves open about a position. solve() calls a cell safe, or a sure mine, only if
/// it is so whatever the truth of these is.
struct Doubts {
    static constexpr std::array<std::string_view, 4> kEdges{"left", "top", "right", "bottom"};

    /// A doubtful cell may be anything, even open, and nothing is said of it.
    std::vector<Cell> cells{};
    /// The board may go on beyond each of kEdges that is true here, so its count tells nothing.
    std::array<bool, kEdges.size()> edges{};
    /// The mine count is assumed. It gives odds, but is dropped if it would decide a cell.
    bool count = false;

    [[nodiscard]] bool is_cut() const noexcept { return edges != decltype(edges){}; }
    [[nodiscard]] std::vector<std::string_view> cut_edges() const;

    friend bool operator==(const Doubts&, const Doubts&) = default;
};

/// What a player sees, and how many mines the board has if that is known.
class Position {
  public:
    /// A cell is one of these, or else open with its hint from 0 to 8.
    static constexpr std::int8_t kCovered = -1;
    static constexpr std::int8_t kFlagged = -2;
    static constexpr std::int8_t kMine = -3;  ///< Known to be one, as a flag is not.
    static constexpr std::int8_t kSafe = -4;  ///< Known to be no mine, but it shows no hint.

    /// Whether a cell of this value is covered, flagged or a known mine.
    [[nodiscard]] static constexpr bool is_covered(int value) noexcept {
        return value >= kMine && value <= kCovered;
    }

    Position() = default;
    /// All covered. Throws Error for a negative number, or more than kMaxSolveCells.
    Position(std::int64_t rows, std::int64_t cols, std::optional<std::int64_t> mines);
    /// A lost game's is the one before its last move. A question mark is a covered cell.
    explicit Position(const Game& game);

    [[nodiscard]] std::int64_t rows() const noexcept { return cells_.rows(); }
    [[nodiscard]] std::int64_t cols() const noexcept { return cells_.cols(); }
    [[nodiscard]] std::optional<std::int64_t> mine_count() const noexcept { return mines_; }
    /// Returns the mine count, or 0 where it is not known.
    [[nodiscard]] std::int64_t mines() const noexcept { return mines_.value_or(0); }
    [[nodiscard]] const CellMap<std::int8_t>& cells() const noexcept { return cells_; }
    [[nodiscard]] const Doubts& doubts() const noexcept { return doubts_; }

    /// Throws Error for a cell off the board, or a value that no cell has. It ends any doubt about
    /// the cell, as set_mines() does about the count.
    void set(Cell cell, int value);
    /// Sets every cell, row by row, as set() would. Throws Error for another count of values too.
    void set_cells(std::span<const std::int8_t> values);
    void set_mines(std::optional<std::int64_t> mines);
    /// Covers the doubtful cells. Throws Error for one that is off the board.
    void set_doubts(Doubts doubts);

    friend bool operator==(const Position&, const Position&) = default;

  private:
    CellMap<std::int8_t> cells_;
    std::optional<std::int64_t> mines_ = 0;
    Doubts doubts_;
};

/// Just after the events of that moment. Throws Error unless the replay is_playable().
[[nodiscard]] Position position_at(const Replay& replay, double seconds);

/// From the easiest.
enum class Rule : std::uint8_t {
    kSingle,  ///< One hint.
    kPair,    ///< Two.
    kGroup,   ///< More, of which none can be left out.
    kCount,   ///< The mine count, with any number of hints.
};

/// `single`, `pair`, `group` or `count`.
[[nodiscard]] std::string_view name_of(Rule rule) noexcept;
/// Throws Error for another name.
[[nodiscard]] Rule rule_named(std::string_view name);

/// A step that follows from its hints, the mines that are given, and the steps before it. Its cells
/// are listed row by row.
struct Deduction {
    Rule rule = Rule::kSingle;
    std::vector<Cell> hints{};
    std::vector<Cell> safe{};
    std::vector<Cell> mines{};
    std::vector<Cell> wrong_flags{};  ///< The step's safe cells that have a flag.
    std::string pattern{};            ///< The name of a Pattern, such as `1-2-1`.
    Message reason{};
    std::string text{};    ///< The reason, in the language that was asked for.
    bool reduced = false;  ///< The pattern shows only once known mines are taken off its hints.
};

enum class Explain : std::uint8_t {
    kNothing,
    kAll,   ///< Every safe cell and sure mine that is not given.
    kNext,  ///< The easiest way to a safe cell, which the last step decides.
};

struct SolveOptions {
    bool trust_flags = false;  ///< Takes flagged cells as mines, not as covered cells.
    Limits limits{};
    Explain explain = Explain::kNothing;
    Language language = Language::kEnglish;
    std::optional<PlayEffort> best{};  ///< Asks for the best move, which needs the mine count.
    /// Where the layouts are too many to count, gives the cells that can be decided without that.
    /// It has no effect beside `best`.
    bool partial = false;
    bool two_layouts = false;        ///< Asks for Solution::layouts.
    PlayGoal goal = PlayGoal::kWin;  ///< That of the best move.
    bool uses_flags = true;          ///< Whether the efficient move may be a flag or a chord.
};

/// Over all the layouts that fit a position, each taken to be as likely as any other.
struct Solution {
    /// The position lacks its mine count if its doubts forbade the use of that.
    Position position{};
    /// The chance of a mine, for each cell that is neither open nor doubtful. It is 0 or 1 only for
    /// a cell in the lists below. Without a mine count, no other cell has one.
    CellMap<std::optional<double>> probabilities{};
    std::vector<Cell> safe{};  ///< Row by row, as are the sure mines.
    std::vector<Cell> sure_mines{};
    Explain explained = Explain::kNothing;
    std::vector<Deduction> steps{};  ///< Each is by the easiest rule that then decides anything.
    std::optional<BestMove> best{};
    /// More cells may be decided than are listed, and the position has lost its mine count.
    bool partial = false;
    /// Two that fit, if they were asked for, there are two, and the position has no doubts.
    std::vector<Board> layouts{};
    /// solve() leaves this empty. A caller that has the game's board and start sets is_no_guess().
    std::optional<bool> no_guess{};

    /// Whether every covered cell is decided, so that just one layout fits.
    [[nodiscard]] bool is_unique() const noexcept;
    /// Whether the steps are the way to one safe cell, so that a picture gives no more away.
    [[nodiscard]] bool is_next_step() const noexcept {
        return explained == Explain::kNext && !steps.empty();
    }
};

/// Throws Error, naming the hints, for a position that no layout fits.
[[nodiscard]] Solution solve(const Position& position, const SolveOptions& options = {});

/// The grade of a puzzle: the hardest rule that it takes to decide every cell, while none opens.
/// Empty if several layouts fit. Throws as solve() does.
[[nodiscard]] std::optional<Difficulty> difficulty_of(const Position& puzzle,
                                                      const Limits& limits = {});

/// Whether a position seems to be a pencil puzzle, in which a zero opens nothing, and no game.
[[nodiscard]] bool looks_like_puzzle(const Position& position);

/// Whether a first click on `start` and deduction alone, the mine count included, clear the board.
[[nodiscard]] bool is_no_guess(const Board& board, Cell start, const Limits& limits = {});

struct Guesses {
    /// Clicks, after the first, that opened a cell that was not provably safe.
    std::int64_t count = 0;
    /// Those that were made while a cell was provably safe, but for a 50/50 that was due anyway.
    std::int64_t needless = 0;

    friend bool operator==(const Guesses&, const Guesses&) = default;
};

/// The guesses so far, after each click. Throws Error unless the replay is_playable().
[[nodiscard]] std::vector<Guesses> guesses_by_click(const Replay& replay,
                                                    const Limits& limits = {});

/// The luck so far, after each click: the sum of -log10 of the chance that each click but the first
/// was safe. It is infinite once a mine opens. Throws as guesses_by_click() does.
[[nodiscard]] std::vector<double> pluck_by_click(const Replay& replay, const Limits& limits = {});

}  // namespace sweepkit
