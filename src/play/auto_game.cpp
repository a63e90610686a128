#include "play/auto_game.h"

namespace sweepkit {

GameStatus AutoGame::begin(const Board& board, Budget& budget) {
    mines_ = board.mines();
    deducer_.lay(board);
    deducer_.begin();
    return open_safe_cells(budget);
}

GameStatus AutoGame::guess(Cell cell, Budget& budget) {
    const int index = deducer_.grid().index_of(cell);
    if (deducer_.is_mine(index)) return GameStatus::kLost;
    deducer_.knowledge().mark_safe(index);
    return open_safe_cells(budget);
}

GameStatus AutoGame::open_safe_cells(Budget& budget) {
    return deducer_.deduce(Difficulty::kEvil, budget) ? GameStatus::kWon : GameStatus::kPlaying;
}

Position AutoGame::view() const {
    const SolverGrid& grid = deducer_.grid();
    Position seen(grid.rows(), grid.cols(), mines_);
    for (Cell cell; cell.row < grid.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < grid.cols(); ++cell.col) {
            if (const std::optional<int> hint = deducer_.hint_shown(grid.index_of(cell)))
                seen.set(cell, *hint);
        }
    }
    return seen;
}

}  // namespace sweepkit
