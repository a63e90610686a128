#include "play/episode.h"

#include "measure/flood.h"
#include "simd/kernels.h"

namespace sweepkit {
namespace {

void mark_safe_cells(const std::uint8_t* __restrict hints, const EpisodeScratch& scratch,
                     std::uint8_t* __restrict marks) {
    const std::uint8_t* const mines = scratch.mines.data();
    const std::uint8_t* const on_board = scratch.on_board.data();
    const int size = scratch.grid.size();
    for (int index = 0; index < size; ++index) {
        const std::uint8_t mark = hints[index] == 0 ? kZeroMark : kRimMark;
        marks[index] = mark & on_board[index] & ~mines[index];
    }
}

}  // namespace

EpisodeScratch::EpisodeScratch(std::int64_t rows, std::int64_t cols)
    : grid(rows, cols),
      action_at(grid.buffer_size()),
      mines(grid.buffer_size() + kByteSlack),
      on_board(grid.buffer_size()),
      flood(2 * (rows * cols + 1)) {
    grid.for_each([&](int index) {
        action_at[index] = static_cast<int>(index_of_action.size());
        index_of_action.push_back(index);
        on_board[index] = 0xFF;
    });
}

void Episode::begin(const Board& board, std::int64_t mines, EpisodeScratch& scratch) {
    const SolverGrid& grid = scratch.grid;
    // The kernel writes zeros past the end of a row, where the next row then overwrites them.
    const auto spread_mines = kernels().mine_row;
    const std::int64_t words = words_for(grid.cols());
    for (int row = 0; row < grid.rows(); ++row) {
        spread_mines(&board.bits()[row * words], grid.cols(),
                     reinterpret_cast<std::int8_t*>(&scratch.mines[grid.index_of({row, 0})]));
    }
    hints_.resize(grid.buffer_size());
    marks_.resize(grid.buffer_size());
    count_in_blocks(scratch.mines.data(), kMineHint, grid, hints_.data());
    mark_safe_cells(hints_.data(), scratch, marks_.data());
    view_.assign(scratch.index_of_action.size(), Position::kCovered);
    covered_safe_cells_ = static_cast<int>(std::ssize(view_) - mines);
    mine_hit_.reset();
}

int Episode::open(int action, EpisodeScratch& scratch) {
    if (view_[action] != Position::kCovered) return 0;
    const int index = scratch.index_of_action[action];
    if (marks_[index] == 0) {
        mine_hit_ = action;
        return 0;
    }
    int* const cells = scratch.flood.data();
    std::ptrdiff_t count = 1;
    if (marks_[index] == kZeroMark) {
        count = flood_opening(marks_.data(), scratch.grid.steps<std::ptrdiff_t>(), index, cells,
                              cells + scratch.flood.size() / 2);
    } else {
        marks_[cells[0] = index] = 0;
    }
    std::int8_t* const view = view_.data();
    const std::uint8_t* const hints = hints_.data();
    const int* const action_at = scratch.action_at.data();
    for (const int opened : std::span(cells, count))
        view[action_at[opened]] = static_cast<std::int8_t>(hints[opened]);
    covered_safe_cells_ -= static_cast<int>(count);
    return static_cast<int>(count);
}

}  // namespace sweepkit
