#include "rows/size_line.h"

#include <algorithm>
#include <string>

#include "rows/chars.h"
#include "rows/lines.h"
#include "rows/titles.h"
#include "support/message.h"
#include "sweepkit/board/board.h"

namespace sweepkit {
namespace {

// Leaves room in 64 bits to count a board's bytes as well as its cells.
constexpr std::int64_t kMaxStreamCells = std::int64_t{1} << 56;

constexpr std::int64_t kMine = 9;

/// Whether the digits `a b` can be the top row of a board whose next row has `mines_below`.
bool can_be_top_row(std::int64_t a, std::int64_t b, int mines_below) {
    const int mines = mines_below + static_cast<int>(a == kMine) + static_cast<int>(b == kMine);
    if (mines == 0) return a <= 1 && b <= 1;
    return (a == kMine || a == mines) && (b == kMine || b == mines);
}

/// Decides where the size does not fit and the digits are a whole board: forcing a format asks for
/// the board.
bool refuse_unless_forced(const Text& text, std::int64_t a, std::int64_t b) {
    if (!text.input().format().empty()) return false;
    text.fail(a == 0 && b == 0 ? message(Code::kEndOrRow) : message(Code::kSizeOrRow, a, b));
}

/// Decides for two digits with an empty line after them, which may end a board of hints.
bool digits_apart_are_size(const Text& text, std::int64_t a, std::int64_t b, Lines lines) {
    bool only_zeros = true;
    std::int64_t cells = 0;
    for (Line line = lines.next(); line && (!line.after_gap || cells < a * b);
         line = lines.next()) {
        if (line.nines > 0) return false;
        only_zeros &= line.zeros == line.chars;
        cells += line.chars;
    }
    return !only_zeros || cells == a * b || refuse_unless_forced(text, a, b);
}

/// Decides for a line of two digits, which a board two cells wide also begins with.
bool two_digits_are_size(const Text& text, std::int64_t a, std::int64_t b, const Lines& rest) {
    Lines lines = rest;
    const Line below = next_past_titles(lines);
    const bool can_stand_alone = can_be_top_row(a, b, 0);
    if (!below) return !can_stand_alone || refuse_unless_forced(text, a, b);

    const bool fits = a > 0 && (below.cells() == b || below.cells() == a * b);
    if (below.after_gap)
        return !can_stand_alone || (fits && digits_apart_are_size(text, a, b, rest));
    if (below.fields != 2 || below.safe_symbols > 0 || (fits && below.mine_symbols > 0))
        return true;
    return !can_be_top_row(a, b, below.nines + below.mine_symbols);
}

/// Decides for an input that is one line of digits: a size and all the cells, or one row.
bool line_of_digits_has_size(const Text& text, std::int64_t a, std::int64_t b, const Line& line) {
    const int nines_after =
        line.nines - static_cast<int>(a == kMine) - static_cast<int>(b == kMine);
    if (line.fields != a * b + 2 || a * b == 0) {
        return (a > 1 || b > 1) && line.nines + line.mine_symbols == 0;
    }
    if (nines_after > 0) return false;
    // 1 9 1 0..., 9 1 0... and 9 9 1 0... are also the hints of a row.
    const int ones_due = static_cast<int>(a == 1 && b == kMine) + 1;
    const bool hints = line.nines > 0 && line.high_digits == 0 && line.ones == ones_due &&
                       line.numbers[2] == static_cast<int>(b == kMine);
    return text.input().format().empty() || !(hints || line.is_binary());
}

/// Whether the line is just two numbers and a space, as it is for each of a million boards.
bool at_rows_and_cols(Text& text) {
    const std::string_view ahead = text.peek(16).substr(0, 16);
    const std::string_view::const_iterator space =
        std::find_if_not(ahead.begin(), ahead.end(), is_digit);
    if (space == ahead.end() || *space != ' ') return false;
    const std::string_view::const_iterator end = std::find_if_not(space + 1, ahead.end(), is_digit);
    return end > space + 1 && end != ahead.end() && *end == '\n';
}

/// Only these hints can be a top row with a 3 in its middle.
bool can_be_top_row_of_three(const Line& line, const Line& below) {
    const auto at_corner = [](std::int64_t digit) { return digit <= 2 || digit == kMine; };
    return line.starts_with_lone_digits && at_corner(*line.numbers[0]) &&
           at_corner(*line.numbers[2]) && below.fields == 3 && below.safe_symbols == 0 &&
           line.nines + below.nines + below.mine_symbols == 3;
}

}  // namespace

std::int64_t take_number(Text& text, const Message& what, std::int64_t least) {
    constexpr std::size_t kLongest = 64;
    const std::string_view ahead = text.peek(2 * kLongest);
    std::size_t size = ahead.starts_with('-') || ahead.starts_with('+') ? 1 : 0;
    while (size < kLongest && size < ahead.size() && is_digit(ahead[size])) ++size;
    size += zero_fraction_size(ahead.substr(size));

    const std::string_view field = ahead.substr(0, size);
    const auto value = parse_number(field);
    if (!value) text.fail_unexpected(what);
    if (*value < least) {
        text.fail(message(Code::kNumberTooSmall, what, field, least));
    }
    if (*value > kMaxStreamCells) {
        text.fail(message(Code::kNumberTooLarge, what, field));
    }
    text.skip(std::ssize(field), 0);
    return *value;
}

std::int64_t read_number(Text& text, const Message& what, std::int64_t least) {
    skip_gaps(text);
    const std::int64_t value = take_number(text, what, least);
    if (kind_of(text.peek_char().code) == CharKind::kOther) {
        text.fail_unexpected(message(Code::kOnlyDigitsIn, what));
    }
    return value;
}

void check_size(const Text& text, const Size& size) {
    if (size.cols > kMaxStreamCols)
        text.fail(size.where, message(Code::kSizeTooWide, size.rows, size.cols));
    if (size.cols > 0 && size.rows > kMaxStreamCells / size.cols)
        text.fail(size.where, message(Code::kSizeTooLarge, size.rows, size.cols));
}

bool fits_as_size(const Line& line, Lines below) {
    if (!line.is_numbers() || line.text.starts_with('0')) return false;
    const std::int64_t cols = *line.numbers[line.fields == 1 ? 0 : 1];
    const Line row = next_past_titles(below);
    const bool as_wide = row.cut ? row.cells() <= cols : row.cells() == cols;
    // An empty line may end a board of one cell.
    if (line.fields == 1)
        return cols > 1 && (!row.after_gap || cols != kMine) && as_wide && row.chars != line.chars;
    if (line.fields == 2) return as_wide || (row.is_two_numbers() && !row.could_be_matrix_row());

    const bool like_hints = line.chars == 3 && (line.nines > 0 || line.is_binary());
    if (!row) return line.numbers[2] == 0 && !like_hints;
    if (row.after_gap && like_hints) return false;
    if (cols == 3 && can_be_top_row_of_three(line, row)) return false;
    return as_wide || (row.is_two_numbers() && !line.could_be_matrix_row());
}

bool at_count_over_size(Text& text) {
    Lines lines(text);
    const Line count = lines.next();
    if (!count.is_one_number() || count.text.starts_with('0')) return false;
    const Line size = next_past_titles(lines);
    // The two lines may be rows, one joined and one apart, or after an empty line two boards.
    if (count.is_binary() && size.is_binary() && count.chars == size.fields) return false;
    const Line row = Lines(lines).next();
    const bool like_rows = size.chars == size.fields && row.symbols() == 0 &&
                           (size.is_binary() || size.nines + row.nines > 0);
    if (size.after_gap && like_rows && (count.is_binary() || count.text == "9")) return false;
    return fits_as_size(size, lines);
}

bool at_side(Text& text) {
    Lines lines(text);
    const Line line = lines.next();
    return line.is_one_number() && fits_as_size(line, lines) && !at_count_over_size(text);
}

bool at_size_line(Text& text) {
    Lines lines(text);
    const Line line = lines.next();
    if (!line.numbers[0]) return false;
    if (line.is_two_numbers() && !line.starts_with_lone_digits) return true;
    const Lines rest = lines;
    if (line.fields != 2 && fits_as_size(line, rest)) return true;
    const Line below = lines.next();
    if (line.fields == 1 || !line.numbers[1]) {
        // No row, so a size with a part missing or spoilt.
        return line.fields <= 2 && !line.is_binary() && below && !below.after_gap && !below.cut &&
               below.chars != line.chars && 2 * (below.digits() + below.symbols()) > below.chars;
    }
    const std::int64_t a = *line.numbers[0];
    const std::int64_t b = *line.numbers[1];
    if (line.fields == 2) return two_digits_are_size(text, a, b, rest);
    if (below) return false;
    if (!line.starts_with_lone_digits) return true;
    return !line.cut && line_of_digits_has_size(text, a, b, line);
}

Size read_size(Text& text) {
    skip_gaps(text);
    Size size{.where = text.position()};
    bool is_side = false;
    bool has_mines = false;
    if (!at_rows_and_cols(text)) {
        Lines lines(text);
        const Line line = lines.next();
        is_side = line.fields == 1 && fits_as_size(line, lines);
        // On the last line, the third number may be all the cells.
        has_mines = line.fields == 3 && line.is_numbers() &&
                    (Lines(lines).next() || fits_as_size(line, lines));
    }
    size.rows = read_number(text, Code::kTheNumberOfRows, 1);
    size.cols = is_side ? size.rows : read_number(text, Code::kTheNumberOfColumns, 1);
    check_size(text, size);
    if (has_mines) size.mines = read_number(text, Code::kTheNumberOfMines, 0);
    skip_gaps(text);
    text.take_line_end();
    return size;
}

}  // namespace sweepkit
