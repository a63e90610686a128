// Janko's puzzles, as collections store them: a line `ROWS COLUMNS MINES`, and then cells with
// spaces between. `-` is a covered cell, and `#` a hole, which has no mine and shows no hint.
#include <algorithm>

#include "formats/format.h"
#include "formats/puzzles.h"
#include "measure/neighbours.h"
#include "rows/lines.h"
#include "rows/position_rows.h"
#include "rows/titles.h"

namespace sweepkit {
namespace {

Position read_janko(Text& text) {
    constexpr PositionLetters kLetters{"-", "", Code::kJankoCell, "#"};
    const Size size = read_size(text);
    PositionRows rows = read_position_rows(text, size, kLetters);
    end_position(text, rows.rows(), kLetters);
    std::replace(rows.cells.begin(), rows.cells.end(), '#', 'S');
    return rows.position(size.mines);
}

/// In a game no zero touches a covered cell, and each hint touches enough of them.
bool could_be_game(const std::string& cells, const Board& shape) {
    bool could = cells.find('0') == std::string::npos;
    for (std::int64_t i = 0; i < shape.rows() * shape.cols(); ++i) {
        int covered = 0;
        for_each_near(shape, {i / shape.cols(), i % shape.cols()}, [&](Cell near) {
            covered += static_cast<int>(cells[near.row * shape.cols() + near.col] == '#');
        });
        could &= cells[i] == '-' ? covered == 0 : cells[i] == '#' || covered >= cells[i] - '0';
    }
    return could;
}

}  // namespace

bool is_janko_with_holes(Text& text) {
    Lines lines(text, 4 * kMaxSolveCells);
    const Line header = next_past_titles(lines);
    if (header.fields != 3 || !header.is_numbers()) return false;
    std::string cells;
    std::int64_t rows = 0;
    for (Line line = lines.next(); line && rows < header.numbers[0]; line = lines.next(), ++rows) {
        if (line.fields != header.numbers[1] || line.chars != line.fields ||
            line.text.find_first_not_of("012345678-# \t") != std::string_view::npos)
            return false;
        std::copy_if(line.text.begin(), line.text.end(), std::back_inserter(cells),
                     [](char letter) { return letter > ' '; });
    }
    const auto has = [&](char letter) { return cells.find(letter) != std::string::npos; };
    return rows > 0 && rows == header.numbers[0] && has('#') && has('-') &&
           !could_be_game(cells, Board(rows, std::ssize(cells) / rows));
}

extern constexpr Format kJanko{
    .name = "janko",
    .summary = "one of Janko's pencil puzzles, with # for a hole, which is a position",
    .holds_hints = false,
    .read = refuse_position,
    .read_position = read_janko,
};

}  // namespace sweepkit
