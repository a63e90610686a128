#include <algorithm>
#include <cmath>

#include "board/bits.h"
#include "support/message.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

std::vector<std::string_view> Doubts::cut_edges() const {
    std::vector<std::string_view> names;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if (edges.at(i)) names.push_back(kEdges.at(i));
    }
    return names;
}

Position::Position(std::int64_t rows, std::int64_t cols, std::optional<std::int64_t> mines) {
    check_cell_limit(std::max<std::int64_t>(rows, 1), std::max<std::int64_t>(cols, 1),
                     kMaxSolveCells, Code::kAPosition);
    set_mines(mines);
    cells_ = CellMap<std::int8_t>(Board(rows, cols), kCovered);
}

Position::Position(const Game& game)
    : Position(game.board().rows(), game.board().cols(), game.board().mines()) {
    for (std::int64_t i = 0; i < rows() * cols(); ++i) {
        const Cell cell{i / cols(), i % cols()};
        const CellState state = game.cells()[cell];
        if (state == CellState::kFlag) cells_[cell] = kFlagged;
        if (state == CellState::kOpen) cells_[cell] = game.hints()[cell];
    }
    for (const Cell cell : game.opened_by_loss()) cells_[cell] = kCovered;
}

void Position::set(Cell cell, int value) {
    check_on_board(cell, rows(), cols());
    if (value < kMine || value > 8) {
        throw Error(message(Code::kPositionCell, cell.row, cell.col, value));
    }
    cells_[cell] = static_cast<std::int8_t>(value);
    std::erase(doubts_.cells, cell);
}

void Position::set_mines(std::optional<std::int64_t> mines) {
    if (mines.value_or(0) < 0) throw Error(message(Code::kNegativeMines, *mines));
    mines_ = mines;
    doubts_.count = false;
}

void Position::set_doubts(Doubts doubts) {
    for (const Cell cell : doubts.cells) check_on_board(cell, rows(), cols());
    for (const Cell cell : doubts.cells) cells_[cell] = kCovered;
    doubts_ = std::move(doubts);
    doubts_.count &= mines_.has_value();
}

Position position_at(const Replay& replay, double seconds) {
    if (std::isnan(seconds)) throw Error(message(Code::kBadMoment));
    Playback playback(replay);
    // A decimal such as 1.001 may lie just below its millisecond.
    playback.seek(
        static_cast<std::int64_t>(std::floor(std::clamp(seconds, -1e9, 1e9) * 1000 + 1e-3)));
    return Position(playback.game());
}

}  // namespace sweepkit
