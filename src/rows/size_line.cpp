#include "rows/size_line.h"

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
    text.fail(a == 0 && b == 0 ? message("end-or-row") : message("size-or-row", a, b));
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
        text.fail(message("number-too-small", what, field, least));
    }
    if (*value > kMaxStreamCells) {
        text.fail(message("number-too-large", what, field));
    }
    text.skip(std::ssize(field), 0);
    return *value;
}

std::int64_t read_number(Text& text, const Message& what, std::int64_t least) {
    skip_gaps(text);
    const std::int64_t value = take_number(text, what, least);
    if (kind_of(text.peek_char().code) == CharKind::kOther) {
        text.fail_unexpected(message("only-digits-in", what));
    }
    return value;
}

void check_size(const Text& text, const Size& size) {
    if (size.cols > kMaxStreamCols)
        text.fail(size.where, message("size-too-wide", size.rows, size.cols));
    if (size.cols > 0 && size.rows > kMaxStreamCells / size.cols)
        text.fail(size.where, message("size-too-large", size.rows, size.cols));
}

bool at_size_line(Text& text) {
    Lines lines(text);
    const Line line = lines.next();
    if (!line.numbers[0]) return false;
    if (line.is_two_numbers() && !line.starts_with_lone_digits) return true;
    const Lines rest = lines;
    const Line below = lines.next();
    if (line.fields == 1 || !line.numbers[1]) {
        // No row, so a size with a part missing or spoilt.
        return line.fields <= 2 && !line.is_binary() && below && !below.after_gap && !below.cut &&
               below.chars != line.chars;
    }
    const std::int64_t a = *line.numbers[0];
    const std::int64_t b = *line.numbers[1];
    if (line.fields == 2) return two_digits_are_size(text, a, b, rest);
    if (below)
        return line.fields == 3 && below.cells() != 3 && below.cells() == b && !below.after_gap;
    if (!line.starts_with_lone_digits) return true;
    return !line.cut && line_of_digits_has_size(text, a, b, line);
}

Size read_size(Text& text) {
    skip_gaps(text);
    Size size{.where = text.position()};
    size.rows = read_number(text, "the-number-of-rows", 1);
    size.cols = read_number(text, "the-number-of-columns", 1);
    check_size(text, size);
    skip_gaps(text);
    if (text.take_line_end()) return size;

    Lines lines(text);
    if (lines.next().is_one_number() && lines.next()) text.fail_unexpected("only-rows-and-columns");
    return size;
}

}  // namespace sweepkit
