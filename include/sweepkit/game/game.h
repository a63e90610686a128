// A game of Minesweeper, played move by move. docs/replays.md has the rules in full.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sweepkit/board/board.h"
#include "sweepkit/measure/measure.h"

namespace sweepkit {

enum class Action : std::uint8_t {
    kLeft,   ///< Opens a cell that has no flag.
    kFlag,   ///< A right click: covered, flag, question mark if those are on, covered.
    kChord,  ///< Opens round a number that has as many flags round it.
};

struct Move {
    Action action = Action::kLeft;
    Cell cell{};

    friend bool operator==(const Move&, const Move&) = default;
};

enum class Effect : std::uint8_t { kNothing, kOpened, kExploded, kFlagged, kQuestioned, kUnmarked };

/// `left`, `flag` or `chord`.
[[nodiscard]] std::string_view name_of(Action action) noexcept;
/// Throws Error for another name.
[[nodiscard]] Action action_named(std::string_view name);
/// `nothing`, `opened`, `exploded`, `flagged`, `questioned` or `unmarked`.
[[nodiscard]] std::string_view name_of(Effect effect) noexcept;

struct Outcome {
    Effect effect = Effect::kNothing;
    /// Whether it counts in Ce: a left click that opened a safe cell, a chord that opened anything,
    /// or the first flag on a mine. Any other click is wasted.
    bool effective = false;

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

enum class CellState : std::uint8_t { kCovered, kFlag, kQuestion, kOpen };

/// Row by row, with `.` for a covered cell, `F` for a flag, `?` for a question mark and `o` for an
/// open cell.
[[nodiscard]] std::string symbols_of(const CellMap<CellState>& cells);
/// Takes those, and any digit for an open cell. Throws Error for another symbol or count.
[[nodiscard]] CellMap<CellState> cells_of_symbols(const Board& board, std::string_view symbols);

enum class GameStatus : std::uint8_t {
    kReady,  ///< No cell is open yet.
    kPlaying,
    kWon,
    kLost,
};

struct Score {
    std::int64_t bbbv = 0;
    /// Open lone numbers, and openings that are open with all their rim.
    std::int64_t solved_bbbv = 0;
    /// Clicks, whether or not they changed anything.
    std::int64_t left = 0;
    std::int64_t right = 0;
    std::int64_t chord = 0;
    std::int64_t ce = 0;  ///< The effective clicks, which are the sum of the next three.
    std::int64_t lce = 0;
    std::int64_t rce = 0;
    std::int64_t dce = 0;
    std::int64_t flags = 0;  ///< The flags that stand, wrong ones too. A win adds none.

    [[nodiscard]] std::int64_t cl() const noexcept { return left + right + chord; }

    friend bool operator==(const Score&, const Score&) = default;
};

/// What a right click makes of a cell.
[[nodiscard]] constexpr CellState after_right_click(CellState state, bool question_marks) noexcept {
    if (state == CellState::kOpen) return state;
    if (state == CellState::kCovered) return CellState::kFlag;
    return state == CellState::kFlag && question_marks ? CellState::kQuestion : CellState::kCovered;
}

/// What a GuessRule has made of a move.
enum class Ruling : std::uint8_t {
    kNone,      ///< The move opened nothing, or there is no rule.
    kProved,    ///< Its cells were provably safe.
    kChance,    ///< It took its chance, with the mines where they were.
    kForgiven,  ///< It was made safe.
    kPunished,  ///< It was made to lose.
    kTooHard,   ///< It took its chance, as the position was too hard to judge within the limits.
};

/// `none`, `proved`, `chance`, `forgiven`, `punished` or `too-hard`.
[[nodiscard]] std::string_view name_of(Ruling ruling) noexcept;

class Game;

/// What becomes of a click that is not provably safe. guess_rule() in sweepkit/play.h makes them.
/// An empty one leaves every click to chance.
struct GuessRule {
    struct Decision {
        Ruling ruling = Ruling::kNone;
        /// Where the mines must move to. It has as many, and fits all that has been shown.
        std::optional<Board> board{};
    };

    /// Is given the cells that a move would open, of which there is at least one.
    std::function<Decision(const Game& game, const std::vector<Cell>& cells)> decide{};
    int mode = 0;           ///< EVF's number for a game under this rule.
    int no_guess_mode = 0;  ///< That number, where the board was made to need no guess.
};

/// Unless it has a GuessRule, the mines stay where they are, so even the first click can lose.
class Game {
  public:
    explicit Game(Board board, bool question_marks = false);
    /// A game that has come so far, with no click counted. Throws Error if the cells are of another
    /// size, or a mine is open.
    Game(Board board, const CellMap<CellState>& cells, bool question_marks);

    /// A move off the board is a click that does nothing. Once the game is over, moves are ignored.
    Outcome play(const Move& move);

    /// The cells that a move would open itself, before any zero among them spreads.
    [[nodiscard]] std::vector<Cell> would_open(const Move& move) const;

    /// From the next move on, the rule may move the mines. The score is then that of the new board.
    void set_guess_rule(GuessRule rule) { guess_rule_ = std::move(rule); }
    /// What the rule made of the last move.
    [[nodiscard]] Ruling ruling() const noexcept { return ruling_; }

    /// With this on, a zero that opens lifts the flags round it and opens those cells, as in
    /// LlamaSweeper.
    void set_openings_lift_flags(bool on) noexcept { openings_lift_flags_ = on; }
    [[nodiscard]] bool question_marks() const noexcept { return question_marks_; }
    void set_question_marks(bool on) noexcept { question_marks_ = on; }

    [[nodiscard]] const Board& board() const noexcept { return board_; }
    [[nodiscard]] const CellMap<std::int8_t>& hints() const noexcept { return hints_; }
    [[nodiscard]] const CellMap<CellState>& cells() const noexcept { return cells_; }
    /// The cells that the last move opened, mines included. Lasts until the next move.
    [[nodiscard]] std::span<const Cell> last_opened() const noexcept { return opened_; }
    /// Returns the cells that the losing move opened, if the game is lost.
    [[nodiscard]] std::span<const Cell> opened_by_loss() const noexcept { return opened_by_loss_; }

    [[nodiscard]] GameStatus status() const noexcept { return status_; }
    [[nodiscard]] bool is_over() const noexcept { return status_ >= GameStatus::kWon; }
    [[nodiscard]] const Score& score() const noexcept { return score_; }
    /// The openings that are open with all their rim.
    [[nodiscard]] std::int64_t solved_openings() const noexcept;
    /// The islands whose lone numbers are all open. It looks at the whole board.
    [[nodiscard]] std::int64_t solved_islands() const;

  private:
    /// A cell of the board, or of a frame round it that spares the tests for its edges.
    struct Slot {
        std::array<std::uint32_t, 2> openings{};  // The openings that open the cell, from 1.
        std::int8_t hint = kMineHint;
        bool can_open = false;
        bool has_flag = false;
        bool had_flag = false;
    };

    [[nodiscard]] std::int64_t stride() const { return board_.cols() + 2; }
    Slot& slot(Cell cell) { return slots_[(cell.row + 1) * stride() + cell.col + 1]; }
    void lay_hints();
    void find_openings();
    void apply_guess_rule(const Move& move);
    void move_mines(Board board);
    void count_as_open(const Slot& opened);
    Outcome flag(Cell cell);
    void chord(Cell cell);
    void lift_flags_round(Cell cell);
    void reveal_round(Cell cell);
    void spread();

    Board board_;
    bool question_marks_;
    bool openings_lift_flags_ = false;
    CellMap<std::int8_t> hints_;
    CellMap<CellState> cells_;
    std::vector<Slot> slots_;
    std::vector<std::int64_t> covered_by_opening_;  // Each opening's covered zeros and rim cells.
    std::int64_t covered_safe_cells_ = 0;
    std::vector<Cell> opened_;
    std::vector<Cell> opened_by_loss_;
    GameStatus status_ = GameStatus::kReady;
    Score score_;
    GuessRule guess_rule_;
    Ruling ruling_ = Ruling::kNone;
};

}  // namespace sweepkit
