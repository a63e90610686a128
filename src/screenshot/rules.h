// From the looks of cells to their letters, with the game's rules choosing where the looks do not.
#pragma once

#include <string>

#include "screenshot/find_board.h"
#include "screenshot/letters.h"
#include "screenshot/symbols.h"

namespace sweepkit::screenshot {

struct Choice {
    std::vector<Cell> cells;
    std::string letters;  ///< The letters that the cells may well have, the likeliest first.
};

struct Choices {
    Reading reading;
    std::vector<Choice> open;   ///< The cells of these choices are not sure.
    bool prints_zeros = false;  ///< The skin writes a 0, so that every blank cell is covered.
};

/// Weighs each cell against its neighbours only.
Choices choose_letters(const FoundBoard& board, const std::vector<SymbolGroup>& groups);

/// How many of a cell's neighbours would lie beyond an edge at which the board may go on.
int neighbours_unseen(const FoundBoard& board, Cell cell);

}  // namespace sweepkit::screenshot
