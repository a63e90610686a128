#include "sweepkit/game/game.h"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <utility>

#include "measure/flood.h"
#include "measure/neighbours.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr std::array kSteps{Cell{-1, -1}, Cell{-1, 0}, Cell{-1, 1}, Cell{0, -1},
                            Cell{0, 1},   Cell{1, -1}, Cell{1, 0},  Cell{1, 1}};

constexpr Cell operator+(Cell cell, Cell step) {
    return {cell.row + step.row, cell.col + step.col};
}

/// A Cell that is built on the stack and then copied stalls the processor.
inline void add_cell(std::vector<Cell>& cells, std::int64_t row, std::int64_t col) {
    Cell& cell = cells.emplace_back();
    cell.row = row;
    cell.col = col;
}

/// Adds the neighbours that a set of kSteps leads to. They are gathered into a set first because no
/// processor can predict which they are.
inline void add_steps(std::vector<Cell>& cells, Cell from, unsigned steps) {
    for (; steps != 0; steps &= steps - 1) {
        const Cell step = kSteps[std::countr_zero(steps)];
        add_cell(cells, from.row + step.row, from.col + step.col);
    }
}

}  // namespace

std::string_view name_of(Action action) noexcept {
    constexpr std::array kNames{"left", "flag", "chord"};
    return kNames[static_cast<std::size_t>(action)];
}

Action action_named(std::string_view name) {
    constexpr std::array kActions{Action::kLeft, Action::kFlag, Action::kChord};
    return find_named(kActions, [](Action action) { return name_of(action); }, name, Code::kAction);
}

std::string_view name_of(Effect effect) noexcept {
    constexpr std::array kNames{"nothing", "opened",     "exploded",
                                "flagged", "questioned", "unmarked"};
    return kNames[static_cast<std::size_t>(effect)];
}

std::string_view name_of(Ruling ruling) noexcept {
    constexpr std::array kNames{"none", "proved", "chance", "forgiven", "punished", "too-hard"};
    return kNames[static_cast<std::size_t>(ruling)];
}

Game::Game(Board board, bool question_marks)
    : board_(std::move(board)),
      question_marks_(question_marks),
      hints_(sweepkit::hints(board_, 1)),
      cells_(board_),
      slots_(board_.bits().empty() ? 0 : (board_.rows() + 2) * (board_.cols() + 2)),
      covered_by_opening_(1),
      covered_safe_cells_(board_.rows() * board_.cols() - board_.mines()),
      score_{bbbv(board_, 1)} {
    opened_.reserve(128);
    lay_hints();
}

Game::Game(Board board, const CellMap<CellState>& cells, bool question_marks)
    : Game(std::move(board), question_marks) {
    if (cells.rows() != board_.rows() || cells.cols() != board_.cols())
        throw Error(message(Code::kCellsOfOtherGame));
    cells_ = cells;
    for (Cell cell; cell.row < board_.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < board_.cols(); ++cell.col) {
            Slot& some = slot(cell);
            some.has_flag = some.had_flag = cells[cell] == CellState::kFlag;
            some.can_open = !some.has_flag && cells[cell] != CellState::kOpen;
            score_.flags += static_cast<int>(some.has_flag);
            if (cells[cell] != CellState::kOpen) continue;
            if (some.hint == kMineHint) throw Error(message(Code::kCellsOfOtherGame));
            count_as_open(some);
            status_ = --covered_safe_cells_ == 0 ? GameStatus::kWon : GameStatus::kPlaying;
        }
    }
}

/// Fills the slots from the hints and the states of the cells.
void Game::lay_hints() {
    const std::int64_t cols = board_.cols();
    for (std::int64_t row = 0; row < board_.rows() && cols > 0; ++row) {
        Slot* const slots = &slot({row, 0});
        const std::int8_t* const hints = &hints_[{row, 0}];
        const CellState* const states = &cells_[{row, 0}];
        for (std::int64_t col = 0; col < cols; ++col) {
            slots[col].hint = hints[col];
            slots[col].can_open =
                states[col] == CellState::kCovered || states[col] == CellState::kQuestion;
        }
    }
    find_openings();
}

/// Gives each zero and each cell of a rim its openings. No cell is in three.
void Game::find_openings() {
    const auto mark_of = [](const Slot& some) -> std::uint8_t {
        return some.hint == 0 ? kZeroMark : kRimMark * static_cast<int>(some.hint > 0);
    };
    std::vector<std::uint8_t> marks(slots_.size());
    std::transform(slots_.begin(), slots_.end(), marks.begin(), mark_of);
    std::array<std::ptrdiff_t, kSteps.size()> steps{};
    std::transform(kSteps.begin(), kSteps.end(), steps.begin(),
                   [&](Cell step) { return step.row * stride() + step.col; });
    const std::unique_ptr<std::ptrdiff_t[]> lists(new std::ptrdiff_t[2 * marks.size()]);
    for (auto zero = marks.begin();
         (zero = std::find(zero, marks.end(), kZeroMark)) != marks.end();) {
        const auto opening = static_cast<std::uint32_t>(covered_by_opening_.size());
        const std::ptrdiff_t count = flood_opening(marks.data(), steps, zero - marks.begin(),
                                                   lists.get(), &lists[marks.size()]);
        for (const std::ptrdiff_t index : std::span(lists.get(), count)) {
            Slot& member = slots_[index];
            member.openings = {opening, member.openings[0]};
            marks[index] = mark_of(member) & kRimMark;
        }
        covered_by_opening_.push_back(count);
    }
}

Outcome Game::play(const Move& move) {
    opened_.clear();
    ruling_ = Ruling::kNone;
    if (is_over()) return {};
    if (guess_rule_.decide) [[unlikely]]
        apply_guess_rule(move);
    score_.left += static_cast<int>(move.action == Action::kLeft);
    score_.right += static_cast<int>(move.action == Action::kFlag);
    score_.chord += static_cast<int>(move.action == Action::kChord);
    if (!board_.contains(move.cell)) return {};

    Outcome outcome;
    if (move.action == Action::kFlag) outcome = flag(move.cell);
    if (move.action == Action::kLeft && std::exchange(slot(move.cell).can_open, false))
        add_cell(opened_, move.cell.row, move.cell.col);
    if (move.action == Action::kChord) chord(move.cell);
    if (!opened_.empty()) {
        spread();
        const bool lost = status_ == GameStatus::kLost;
        if (lost) opened_by_loss_ = opened_;
        outcome = {lost ? Effect::kExploded : Effect::kOpened,
                   !lost || move.action == Action::kChord};
    }
    score_.ce += static_cast<int>(outcome.effective);
    score_.lce += static_cast<int>(outcome.effective && move.action == Action::kLeft);
    score_.rce += static_cast<int>(outcome.effective && move.action == Action::kFlag);
    score_.dce += static_cast<int>(outcome.effective && move.action == Action::kChord);
    return outcome;
}

void Game::apply_guess_rule(const Move& move) {
    const std::vector<Cell> cells = would_open(move);
    if (cells.empty()) return;
    GuessRule::Decision decision = guess_rule_.decide(*this, cells);
    ruling_ = decision.ruling;
    if (decision.board) move_mines(std::move(*decision.board));
}

/// Counts the game so far anew, as if the mines had always been there.
void Game::move_mines(Board board) {
    board_ = std::move(board);
    hints_ = sweepkit::hints(board_, 1);
    for (Slot& some : slots_) some.openings = {};
    covered_by_opening_.assign(1, 0);
    lay_hints();
    score_.bbbv = bbbv(board_, 1);
    score_.solved_bbbv = score_.rce = 0;
    for (const Slot& some : slots_) {
        if (some.hint != kMineHint && !some.can_open && !some.has_flag) count_as_open(some);
        score_.rce += static_cast<int>(some.had_flag && some.hint == kMineHint);
    }
    score_.ce = score_.lce + score_.rce + score_.dce;
}

/// The count of "opening 0" only falls, and so is never 0 again.
void Game::count_as_open(const Slot& opened) {
    const auto [first, second] = opened.openings;
    score_.solved_bbbv += static_cast<int>(first == 0);
    score_.solved_bbbv += static_cast<int>(--covered_by_opening_[first] == 0);
    score_.solved_bbbv += static_cast<int>(--covered_by_opening_[second] == 0);
}

Outcome Game::flag(Cell cell) {
    CellState& state = cells_[cell];
    if (state == CellState::kOpen) return {};
    Slot& flagged = slot(cell);
    state = after_right_click(state, question_marks_);
    const bool has_flag = state == CellState::kFlag;
    score_.flags += static_cast<int>(has_flag) - static_cast<int>(flagged.has_flag);
    flagged.has_flag = has_flag;
    flagged.can_open = !has_flag;
    if (has_flag) {
        return {Effect::kFlagged,
                !std::exchange(flagged.had_flag, true) && flagged.hint == kMineHint};
    }
    return {state == CellState::kQuestion ? Effect::kQuestioned : Effect::kUnmarked};
}

void Game::lift_flags_round(Cell cell) {
    for (const Cell step : kSteps) {
        Slot& near = slot(cell + step);
        if (!std::exchange(near.has_flag, false)) continue;
        near.can_open = true;
        --score_.flags;
    }
}

void Game::chord(Cell cell) {
    if (cells_[cell] != CellState::kOpen) return;
    int flags = 0;
    for (const Cell step : kSteps) flags += static_cast<int>(slot(cell + step).has_flag);
    if (flags == hints_[cell]) reveal_round(cell);
}

void Game::reveal_round(Cell cell) {
    unsigned covered = 0;
    Slot* const middle = &slot(cell);
    const std::int64_t down = stride();
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kSteps.size(); ++i) {
        Slot& near = middle[kSteps[i].row * down + kSteps[i].col];
        covered |= static_cast<unsigned>(std::exchange(near.can_open, false)) << i;
    }
    add_steps(opened_, cell, covered);
}

/// Opens the cells that have been listed. The list of them is also the queue of the flood.
void Game::spread() {
    status_ = GameStatus::kPlaying;
    for (std::size_t done = 0; done < opened_.size();) {
        const Cell cell = opened_[done++];
        const Slot& opened = slot(cell);
        cells_[cell] = CellState::kOpen;
        if (opened.hint == kMineHint) {
            status_ = GameStatus::kLost;
            continue;
        }
        --covered_safe_cells_;
        count_as_open(opened);
        if (opened.hint != 0) continue;
        if (openings_lift_flags_) lift_flags_round(cell);
        reveal_round(cell);
    }
    if (covered_safe_cells_ == 0 && status_ != GameStatus::kLost) status_ = GameStatus::kWon;
}

std::vector<Cell> Game::would_open(const Move& move) const {
    if (is_over() || !board_.contains(move.cell) || move.action == Action::kFlag) return {};
    std::vector<Cell> cells;
    int flags = 0;
    for_each_near(board_, move.cell, [&](Cell near) {
        const CellState state = cells_[near];
        flags += static_cast<int>(state == CellState::kFlag);
        if (state == CellState::kFlag || state == CellState::kOpen) return;
        if (move.action == Action::kChord || near == move.cell) cells.push_back(near);
    });
    const bool can_chord = cells_[move.cell] == CellState::kOpen && flags == hints_[move.cell];
    return move.action == Action::kLeft || can_chord ? cells : std::vector<Cell>();
}

std::int64_t Game::solved_openings() const noexcept {
    return std::count(covered_by_opening_.begin() + 1, covered_by_opening_.end(), 0);
}

std::int64_t Game::solved_islands() const {
    CellMap<CellClass> unseen = cell_classes(board_);
    std::int64_t solved = 0;
    for (std::int64_t at = 0; at < board_.rows() * board_.cols(); ++at) {
        std::vector<Cell> island;
        const auto reach = [&](Cell cell) {
            if (std::exchange(unseen[cell], CellClass::kMine) == CellClass::kLone)
                island.push_back(cell);
        };
        reach({at / board_.cols(), at % board_.cols()});
        bool is_open = !island.empty();
        while (!island.empty()) {
            const Cell cell = island.back();
            island.pop_back();
            is_open = is_open && cells_[cell] == CellState::kOpen;
            for_each_near(board_, cell, reach);
        }
        solved += static_cast<int>(is_open);
    }
    return solved;
}

}  // namespace sweepkit
