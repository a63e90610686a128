#include "rows/board_lists.h"

#include "rows/chars.h"
#include "rows/lines.h"
#include "rows/titles.h"
#include "support/message.h"

namespace sweepkit {
namespace {

/// After a board, whether the next line is another's size rather than an extra row.
bool at_another_size(Text& text, Alphabet alphabet) {
    Lines lines(text);
    const Line line = lines.next();
    if (!line.is_two_numbers()) return false;
    if (alphabet != Alphabet::kMatrix || !line.starts_with_lone_digits || !line.is_binary()) {
        return true;
    }
    return line.ones == 2 && lines.next().chars == 1;
}

void read_sized_boards(Text& text, BoardSink& sink, Alphabet alphabet) {
    RowReader reader(text, sink, alphabet);
    for (bool more = true; more;) {
        const Size size = read_size(text);
        reader.read_sized(size);
        skip_empty_lines(text);
        if (!at_another_size(text, alphabet)) {
            skip_titles(text);
            more = !text.at_end();
            if (more && !at_another_size(text, alphabet)) reader.fail_on_extra_row(size);
        }
        sink.end();
        if (more && take_closing_zeros(text)) return;
    }
}

/// Whether every row of a 0/1 matrix has an empty line after it, as text from a web page may.
bool is_double_spaced(Text& text) {
    Lines lines(text);
    const Line first = lines.next();
    int rows = 1;
    int ones = first.ones;
    for (Line line = lines.next(); line && first.is_binary(); line = lines.next(), ++rows) {
        if (!line.after_gap || !line.is_binary()) return false;
        if (!line.cut && line.chars != first.chars) return false;
        ones += line.ones;
    }
    return rows > 1 && ones > 0;
}

void read_unsized_boards(Text& text, BoardSink& sink, Alphabet alphabet) {
    const bool matrix = alphabet == Alphabet::kMatrix;
    const auto empty_lines =
        matrix && is_double_spaced(text) ? EmptyLines::kNothing : EmptyLines::kEndBoard;
    RowReader reader(text, sink, alphabet);
    Size last;
    for (bool more = true; more;) {
        const Size size = reader.read_unsized(empty_lines);
        if (matrix && reader.digits() == Digits::kMines && size.cols == last.cols &&
            size.rows != last.rows && text.input().format().empty()) {
            text.fail(size.where, message("one-board-or-two", last.rows + size.rows, size.cols));
        }
        last = size;
        sink.end();
        if (!reader.at_like_row()) skip_titles(text, size.cols);
        more = !text.at_end();
    }
}

}  // namespace

void read_board_list(Text& text, BoardSink& sink, Alphabet alphabet) {
    if (at_size_line(text)) {
        read_sized_boards(text, sink, alphabet);
    } else {
        read_unsized_boards(text, sink, alphabet);
    }
}

bool take_closing_zeros(Text& text) {
    const Line line = Lines(text).next();
    if (!line.is_two_numbers() || line.zeros != line.chars) return false;
    text.take_line();
    if (!only_comments_left(text)) text.fail_unexpected("nothing-after-end");
    return true;
}

void read_counted_boards(Text& text, BoardSink& sink, Alphabet alphabet,
                         const std::function<Size()>& next_size) {
    const std::int64_t count = read_number(text, "the-number-of-boards", 0);
    end_line(text);
    sink.expect_boards(count);
    const auto check_end = [&] {
        if (only_comments_left(text)) return;
        text.fail(message("extra-board", count));
    };
    if (count == 0) check_end();

    RowReader reader(text, sink, alphabet);
    for (std::int64_t done = 0; done < count; ++done) {
        skip_empty_lines(text);
        if (!reader.at_like_row()) skip_titles(text);
        if (text.at_end()) {
            text.fail(message("missing-board", done, count));
        }
        // With no size to mark where the next board begins, a short one must not take its rows.
        const bool last = done + 1 == count;
        const bool strict = alphabet == Alphabet::kUnderscore && !last;
        reader.read_sized(next_size(), strict ? EmptyLines::kEndBoard : EmptyLines::kNothing);
        if (last) check_end();
        sink.end();
    }
}

}  // namespace sweepkit
