#include <algorithm>
#include <cmath>

#include "board/bits.h"
#include "solve/solver_grid.h"
#include "support/message.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {
namespace {

void check_value(Cell cell, int value) {
    if (value < Position::kSafe || value > 8)
        throw Error(message(Code::kPositionCell, cell.row, cell.col, value));
}

}  // namespace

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
    const std::span states = game.cells().values();
    if (states.empty()) return;
    std::transform(states.begin(), states.end(), game.hints().values().begin(), &cells_[{}],
                   [](CellState state, std::int8_t hint) {
                       const std::int8_t covered = state == CellState::kFlag ? kFlagged : kCovered;
                       return state == CellState::kOpen ? hint : covered;
                   });
    for (const Cell cell : game.opened_by_loss()) cells_[cell] = kCovered;
}

void Position::set(Cell cell, int value) {
    check_on_board(cell, rows(), cols());
    check_value(cell, value);
    cells_[cell] = static_cast<std::int8_t>(value);
    std::erase(doubts_.cells, cell);
}

void Position::set_cells(std::span<const std::int8_t> values) {
    if (values.size() != cells_.values().size())
        throw Error(message(Code::kCountOfNumbers, rows(), cols(), rows() * cols(), values.size()));
    std::uint8_t any_is_wrong = 0;
    for (const std::int8_t value : values)
        any_is_wrong |= static_cast<std::uint8_t>(value < kSafe || value > 8);
    for (std::int64_t i = 0; any_is_wrong != 0 && i < std::ssize(values); ++i)
        check_value({i / cols(), i % cols()}, values[i]);
    if (!values.empty()) std::copy(values.begin(), values.end(), &cells_[{}]);
    doubts_.cells.clear();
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

/// A game has flags or openings, or else so few cells open that it cannot be meant to be solved.
bool looks_like_puzzle(const Position& position) {
    constexpr std::int64_t kMostCellsAHint = 8;
    const CellMap<std::int8_t>& cells = position.cells();
    if (std::min(cells.rows(), cells.cols()) < 3 || position.doubts() != Doubts()) return false;
    const SolverGrid grid(cells.rows(), cells.cols());
    std::vector<std::uint8_t> framed(grid.buffer_size(), Position::kSafe);
    for (int row = 0; row < grid.rows(); ++row)
        std::copy_n(&cells[{row, 0}], grid.cols(), &framed[grid.index_of({row, 0})]);
    const auto count_of = [&](std::int8_t value) {
        return count_bytes(framed, [=](Bytes some) { return some == value; });
    };
    const int hints = count_bytes(framed, [](Bytes some) { return some >= 0; });
    if (count_of(Position::kFlagged) > 0 || hints * kMostCellsAHint < std::ssize(cells.values()))
        return false;

    Bytes unopened{};
    grid.for_each_vector([&](int at) {
        const Bytes covered_near =
            grid.block_sums(&framed[at], [](Bytes some) { return some == Position::kCovered; });
        unopened |= (covered_near != 0) & (bytes_at(&framed[at]) == 0);
    });
    return bits_of(unopened) != 0 || count_of(0) == 0;
}

Position position_at(const Replay& replay, double seconds) {
    return Position(game_at(replay, seconds));
}

}  // namespace sweepkit
