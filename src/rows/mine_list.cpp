#include "rows/mine_list.h"

#include <vector>

#include "rows/titles.h"
#include "support/message.h"

namespace sweepkit {
namespace {

struct Pairs {
    std::int64_t count = 0;
    std::int64_t ones = 0;
    bool binary = true;
    bool one_digit_each = true;
    bool has_nine = false;
    bool row_follows = false;
};

Pairs pairs_in(Lines lines) {
    Pairs pairs;
    Line line = lines.next();
    for (; line.is_two_numbers(); line = lines.next()) {
        ++pairs.count;
        pairs.ones += line.ones;
        pairs.one_digit_each &= line.chars == 2;
        pairs.binary &= line.could_be_matrix_row();
        pairs.has_nine |= line.nines > 0;
    }
    pairs.row_follows = !line.cut && line.symbols() > 0 && line.cell_fields == line.fields;
    return pairs;
}

/// The rows of a board two cells wide are pairs of numbers too.
bool is_list_of_two_columns(const Text& text, const Size& size, const Pairs& pairs, bool whole) {
    if (text.input().options().origin || !pairs.one_digit_each) return size.mines.has_value();
    if (!size.mines || !whole || pairs.count != size.mines) return false;
    if (pairs.count != size.rows) return true;
    if (!pairs.binary) return !pairs.has_nine;
    if (pairs.ones != size.mines) return true;
    if (text.input().format().empty()) text.fail(size.where, message(Code::kMinesOrRows));
    return false;
}

struct ListedMine {
    Cell cell;
    TextPlace where;
};

std::int64_t origin_of(const Text& text, const Size& size, const std::vector<ListedMine>& mines) {
    if (const auto given = text.input().options().origin) return *given;
    for (const auto& [cell, where] : mines) {
        if (cell.row == 0 || cell.col == 0) return 0;
        if (cell.row >= size.rows || cell.col >= size.cols) return 1;
    }
    if (!mines.empty()) text.fail(mines.front().where, message(Code::kOriginUnknown));
    return 0;
}

}  // namespace

bool is_mine_list(const Text& text, const Size& size, Lines lines) {
    Lines rest = lines;
    const Line first = rest.next();
    if (size.mines == 0 &&
        (!first || (first.fields == 3 && !first.could_be_matrix_row() && first.is_numbers())))
        return true;
    // The number of mines may have a line of its own.
    if (!size.mines && first.is_one_number() && !first.cut && size.cols > 2)
        return first.chars < size.cols && first.numbers[0] > 0 && rest.next().is_two_numbers();
    if (!first.is_two_numbers() || first.cut) return false;

    const Pairs pairs = pairs_in(lines);
    if (pairs.row_follows) return false;
    if (size.cols == 2) return is_list_of_two_columns(text, size, pairs, lines.whole());
    if (size.mines || text.input().options().origin) return true;
    // Such pairs are rather rows under a size that is swapped or wrong, or all the cells on one
    // line.
    return !pairs.binary &&
           (!pairs.one_digit_each || size.rows != 2 || pairs.count > size.cols || !pairs.has_nine);
}

void read_mine_list(Text& text, BoardSink& sink, const Size& size) {
    std::optional<std::int64_t> due = size.mines;
    skip_empty_lines(text);
    if (!due && Lines(text).next().is_one_number()) {
        due = read_number(text, Code::kTheNumberOfMines, 0);
        end_line(text);
    }
    std::vector<ListedMine> mines;
    while (std::ssize(mines) != due && !only_comments_left(text)) {
        skip_gaps(text);
        ListedMine& mine = mines.emplace_back(ListedMine{{}, text.position()});
        mine.cell.row = read_number(text, Code::kTheRowOfAMine, 0);
        mine.cell.col = read_number(text, Code::kTheColumnOfAMine, 0);
        end_line(text);
    }
    if (due > std::ssize(mines)) text.fail(message(Code::kMinesNotListed, *due, mines.size()));
    if (size.mines && !only_comments_left(text) && Lines(text).next().is_two_numbers())
        text.fail(message(Code::kExtraMine, *size.mines));

    const std::int64_t origin = origin_of(text, size, mines);
    Board board = [&] {
        try {
            return Board(size.rows, size.cols);
        } catch (const Error& error) {
            text.fail(size.where, error.message());
        }
    }();
    for (const auto& [listed, where] : mines) {
        const Cell cell{listed.row - origin, listed.col - origin};
        if (!board.contains(cell)) {
            text.fail(where, message(Code::kListedMineOffBoard, listed.row, listed.col, size.rows,
                                     size.cols, origin));
        }
        if (board.is_mine(cell))
            text.fail(where, message(Code::kMineTwice, listed.row, listed.col));
        board.set_mine(cell);
    }
    sink.begin({.cols = size.cols, .rows = size.rows, .source = text.input().name()});
    sink.add_rows(board.bits().data(), size.rows);
}

}  // namespace sweepkit
