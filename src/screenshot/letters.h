// The letters that a screenshot's cells are read as, which are those of `convert --to position`.
#pragma once

#include <string_view>

#include "sweepkit/board/board.h"

namespace sweepkit::screenshot {

inline constexpr std::string_view kLetters = "012345678?F*X";

constexpr bool is_hint(char letter) {
    return letter >= '0' && letter <= '8';
}

template <class Cells, class Visit>
void for_each_cell(const Cells& cells, Visit visit) {
    for (Cell cell; cell.row < cells.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < cells.cols(); ++cell.col) visit(cell);
    }
}

struct Reading {
    CellMap<char> letters;
    CellMap<std::uint8_t> doubtful;  ///< Such a cell's letter is the likeliest, or else `?`.
};

}  // namespace sweepkit::screenshot
