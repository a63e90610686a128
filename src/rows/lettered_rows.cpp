#include "rows/lettered_rows.h"

#include "rows/chars.h"
#include "rows/lines.h"
#include "rows/row_decoder.h"
#include "support/message.h"

namespace sweepkit {
namespace {

/// The cell that the next letter stands for, or 0.
char cell_of(Text& text, const Lettering& lettering) {
    if (at_one_of(text, lettering.mine)) return '*';
    if (at_one_of(text, lettering.safe)) return '.';
    const char32_t code = text.peek_char().code;
    return code >= '0' && code <= '8' ? static_cast<char>(code) : '\0';
}

}  // namespace

LetteredRows read_lettered_rows(Text& text, BoardSink& sink, const Size& size,
                                const Lettering& lettering) {
    check_size(text, size);
    RowDecoder decoder(text, sink, Digits::kHints);
    decoder.expect_no_stray_marks();
    Row row;
    LetteredRows found;
    const auto decode = [&](auto step) {
        try {
            if (!found.wrong_hint) step();
        } catch (const WrongHint&) {
            found.wrong_hint = std::current_exception();
        }
    };
    for (std::int64_t done = 0; done < size.rows; ++done) {
        skip_empty_lines(text);
        if (text.at_end() || text.peek_char().code == '[') {
            text.fail(message(Code::kMissingRow, done, size.rows));
        }
        row.clear();
        for (skip_gaps(text); kind_of(text.peek_char().code) != CharKind::kLineEnd;
             skip_gaps(text)) {
            const char cell = cell_of(text, lettering);
            if (cell == 0) text.fail_unexpected(lettering.expected);
            if (row.size() == size.cols) text.fail(message(Code::kRowTooLong, size.cols));
            row.add(cell, text.position());
            found.mines += static_cast<int>(cell == '*');
            text.take(text.peek_char());
        }
        if (row.size() < size.cols) text.fail(message(Code::kRowLength, row.size(), size.cols));
        text.take_line_end();
        if (done == 0) decoder.begin({.cols = size.cols, .rows = size.rows});
        decode([&] { decoder.add(row); });
    }
    decode([&] { decoder.close(); });
    return found;
}

}  // namespace sweepkit
