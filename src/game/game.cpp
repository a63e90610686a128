#include "sweepkit/game.h"

#include <array>
#include <utility>

#include "measure/neighbours.h"
#include "sweepkit/measure.h"

namespace sweepkit {

std::string_view name_of(Action action) noexcept {
    constexpr std::array kNames{"left", "flag", "chord"};
    return kNames[static_cast<std::size_t>(action)];
}

std::string_view name_of(Effect effect) noexcept {
    constexpr std::array kNames{"nothing", "opened",     "exploded",
                                "flagged", "questioned", "unmarked"};
    return kNames[static_cast<std::size_t>(effect)];
}

Game::Game(Board board, bool question_marks)
    : board_(std::move(board)),
      question_marks_(question_marks),
      hints_(sweepkit::hints(board_, 1)),
      openings_(opening_labels(board_)),
      cells_(board_),
      unfound_mines_(board_),
      closed_safe_cells_(board_.rows() * board_.cols() - board_.mines()) {
    const BbbvParts parts = bbbv_parts(board_, 1);
    score_.bbbv = parts.bbbv();
    closed_by_opening_.resize(parts.openings + 1);
    for (std::int64_t row = 0; row < board_.rows(); ++row) {
        for (std::int64_t col = 0; col < board_.cols(); ++col) {
            const auto [first, second] = openers_of(openings_, {row, col});
            ++closed_by_opening_[first];
            closed_by_opening_[second] += static_cast<int>(second != first);
        }
    }
}

Outcome Game::play(Move move) {
    opened_.clear();
    if (is_over()) return {};
    score_.left += static_cast<int>(move.action == Action::kLeft);
    score_.right += static_cast<int>(move.action == Action::kFlag);
    score_.chord += static_cast<int>(move.action == Action::kChord);
    if (!board_.contains(move.cell)) return {};

    Outcome outcome;
    if (move.action == Action::kFlag) outcome = flag(move.cell);
    if (move.action == Action::kLeft) reveal(move.cell);
    if (move.action == Action::kChord) chord(move.cell);
    if (!opened_.empty()) {
        spread();
        const bool lost = status_ == GameStatus::kLost;
        outcome = {lost ? Effect::kExploded : Effect::kOpened,
                   !lost || move.action == Action::kChord};
    }
    score_.ce += static_cast<int>(outcome.effective);
    return outcome;
}

Outcome Game::flag(Cell cell) {
    CellState& state = cells_[cell];
    if (state == CellState::kOpen) return {};
    if (state == CellState::kClosed) {
        state = CellState::kFlag;
        const bool found = unfound_mines_.is_mine(cell);
        unfound_mines_.set_mine(cell, false);
        return {Effect::kFlagged, found};
    }
    const bool questions = state == CellState::kFlag && question_marks_;
    state = questions ? CellState::kQuestion : CellState::kClosed;
    return {questions ? Effect::kQuestioned : Effect::kUnmarked};
}

void Game::chord(Cell cell) {
    if (cells_[cell] != CellState::kOpen) return;
    int flags = 0;
    for_each_near(board_, cell,
                  [&](Cell near) { flags += static_cast<int>(cells_[near] == CellState::kFlag); });
    if (flags == hints_[cell]) for_each_near(board_, cell, [&](Cell near) { reveal(near); });
}

void Game::reveal(Cell cell) {
    if (cells_[cell] == CellState::kOpen || cells_[cell] == CellState::kFlag) return;
    cells_[cell] = CellState::kOpen;
    opened_.push_back(cell);
}

/// Scores the cells that have been revealed. The list of them is also the queue of the flood.
void Game::spread() {
    status_ = GameStatus::kPlaying;
    for (std::size_t done = 0; done < opened_.size();) {
        const Cell cell = opened_[done++];
        if (hints_[cell] == kMineHint) {
            status_ = GameStatus::kLost;
            continue;
        }
        --closed_safe_cells_;
        const auto [first, second] = openers_of(openings_, cell);
        if (first == 0 || --closed_by_opening_[first] == 0) ++score_.solved_bbbv;
        if (second != first && --closed_by_opening_[second] == 0) ++score_.solved_bbbv;
        if (hints_[cell] == 0) for_each_near(board_, cell, [&](Cell near) { reveal(near); });
    }
    if (closed_safe_cells_ == 0 && status_ != GameStatus::kLost) status_ = GameStatus::kWon;
}

}  // namespace sweepkit
