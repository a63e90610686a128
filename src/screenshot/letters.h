// The letters that a screenshot's cells are read as, which are those of `convert --to position`.
#pragma once

#include <algorithm>
#include <string_view>

#include "measure/neighbours.h"
#include "sweepkit/board/board.h"

namespace sweepkit::screenshot {

inline constexpr std::string_view kLetters = "012345678?F*X";
/// Stands for a cell that could be anything. It is printed as a covered one.
inline constexpr char kUnread = '~';

constexpr bool is_hint(char letter) {
    return letter >= '0' && letter <= '8';
}

template <class Cells, class Visit>
void for_each_cell(const Cells& cells, Visit visit) {
    for (Cell cell; cell.row < cells.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < cells.cols(); ++cell.col) visit(cell);
    }
}

/// How far a cell's letter can be relied on.
enum class Trust : std::uint8_t {
    kNone,    ///< The cell is reported as doubtful.
    kLikely,  ///< The letter is printed, but nothing is deduced from it or said of the cell.
    kSure,
};

struct Reading {
    CellMap<char> letters;  ///< The likeliest of each cell.
    CellMap<Trust> trust;
    bool has_sure_flags = true;  ///< Each sure cell is also sure to have a flag, or to lack one.

    /// kUnread for a doubtful cell.
    [[nodiscard]] char letter_at(Cell cell) const {
        return trust[cell] == Trust::kNone ? kUnread : letters[cell];
    }
    void lower(Cell cell, Trust most) { trust[cell] = std::min(trust[cell], most); }
};

/// How many cells of a cell's 3x3 block have one of the letters.
inline int count_near(const Reading& reading, Cell cell, std::string_view letters) {
    int count = 0;
    for_each_near(reading.letters, cell, [&](Cell near) {
        count += static_cast<int>(letters.find(reading.letter_at(near)) != std::string_view::npos);
    });
    return count;
}

}  // namespace sweepkit::screenshot
