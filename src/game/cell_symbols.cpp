// The states of a game's cells as text.
#include "support/message.h"
#include "sweepkit/game/game.h"

namespace sweepkit {
namespace {

constexpr std::string_view kStateSymbols = ".F?o012345678";  // By CellState, and then all open.

}  // namespace

std::string symbols_of(const CellMap<CellState>& cells) {
    std::string symbols;
    for (const CellState state : cells.values())
        symbols += kStateSymbols[static_cast<std::size_t>(state)];
    return symbols;
}

CellMap<CellState> cells_of_symbols(const Board& board, std::string_view symbols) {
    if (std::ssize(symbols) != board.rows() * board.cols() ||
        symbols.find_first_not_of(kStateSymbols) != std::string_view::npos)
        throw Error(message(Code::kCellsOfOtherGame));
    CellMap<CellState> cells(board);
    for (std::int64_t i = 0; i < std::ssize(symbols); ++i)
        cells[{i / board.cols(), i % board.cols()}] =
            std::min(static_cast<CellState>(kStateSymbols.find(symbols[i])), CellState::kOpen);
    return cells;
}

}  // namespace sweepkit
