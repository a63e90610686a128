#include "solve/reference.h"

#include <algorithm>
#include <vector>

#include "measure/neighbours.h"

namespace sweepkit::reference {

Layouts layouts_of(const Position& position, bool trust_flags) {
    Board board(position.rows(), position.cols());
    std::vector<Cell> covered;
    std::vector<Cell> open;
    for (std::int64_t i = 0; i < position.rows() * position.cols(); ++i) {
        const Cell cell{i / position.cols(), i % position.cols()};
        if (trust_flags && position.cells()[cell] == Position::kFlagged) {
            board.set_mine(cell);
        } else {
            (position.cells()[cell] >= 0 ? open : covered).push_back(cell);
        }
    }
    const auto fits = [&](Cell hint) {
        int mines = 0;
        for_each_near(board, hint, [&](Cell near) { mines += board.is_mine(near) ? 1 : 0; });
        return mines == position.cells()[hint];
    };

    Layouts layouts{0, CellMap<std::int64_t>(board)};
    const std::int64_t mines = position.mines() - board.mines();
    if (mines < 0 || mines > std::ssize(covered)) return layouts;
    std::vector<char> choice(covered.size());
    std::fill_n(choice.begin(), mines, 1);
    do {
        for (std::size_t i = 0; i < covered.size(); ++i) board.set_mine(covered[i], choice[i] != 0);
        if (!std::all_of(open.begin(), open.end(), fits)) continue;
        ++layouts.count;
        for (std::int64_t i = 0; i < position.rows() * position.cols(); ++i) {
            const Cell cell{i / position.cols(), i % position.cols()};
            layouts.with_mine[cell] += board.is_mine(cell) ? 1 : 0;
        }
    } while (std::prev_permutation(choice.begin(), choice.end()));
    return layouts;
}

bool is_no_guess(const Board& board, Cell start,
                 const std::function<std::vector<Cell>(const Position&)>& safe_cells) {
    Game game(board);
    for (std::vector<Cell> safe{start}; !safe.empty(); safe = safe_cells(Position(game))) {
        for (const Cell cell : safe) game.play({Action::kLeft, cell});
        if (game.is_over()) break;
    }
    return game.status() == GameStatus::kWon;
}

}  // namespace sweepkit::reference
