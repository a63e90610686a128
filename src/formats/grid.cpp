// Rows of `*` and `.`, Luogu P2670's included, and hints as digits and `*`.
#include "formats/format.h"
#include "rows/board_lists.h"
#include "rows/lines.h"
#include "rows/titles.h"
#include "support/message.h"

namespace sweepkit {
namespace {

/// Fails on a board that shows only its mines. Spaces mean nothing here, so it would be misread.
void refuse_blank_cells(Text& text) {
    Lines lines(text);
    const bool indented = text.peek(1).starts_with(' ') || text.peek(1).starts_with(',');
    bool uneven = indented;
    for (Line line = lines.next(); line; line = lines.next()) {
        if (line.mine_symbols != line.chars) return;
        const bool even = line.fields == 1 || std::ssize(line.text) == 2 * line.fields - 1;
        const bool quoted_or_wide = line.text.find_first_of("\"\xC2\xE3") != std::string_view::npos;
        uneven |= (!even && !quoted_or_wide) || lines.rest().starts_with(' ') ||
                  lines.rest().starts_with(',');
    }
    if (uneven && lines.whole()) {
        text.fail(message("only-mines"));
    }
}

// A hint has a mine beside it, so the first row that is not all zeros, and the next, tell hints
// from a 0/1 matrix. A symbol further down a matrix is a stray one.
bool recognises(Text& text, std::string_view /*title*/) {
    const bool sized = at_size_line(text);
    Lines lines(text);
    Line line = lines.next();
    if (sized && line.fields == 2) line = next_past_titles(lines);
    while (line && line.zeros == line.chars) line = next_past_titles(lines);
    const Line below = next_past_titles(lines);

    const int safe = line.safe_symbols + below.safe_symbols;
    const int zeros_and_ones = line.zeros + line.ones + below.zeros + below.ones;
    if (line.nines > 0 && line.symbols() == 0) return false;
    if (safe > 0 ? safe < zeros_and_ones && line.zeros + below.zeros > 0
                 : line.mine_symbols + below.mine_symbols == 0) {
        return false;
    }
    if (line.digits() + safe == 0) refuse_blank_cells(text);
    return true;
}

std::unique_ptr<FormatWriter> make_writer(const WriteContext& context) {
    return std::make_unique<RowWriter>(context, kGridMines, kGridHints);
}

}  // namespace

extern constexpr Format kGrid{
    .name = "grid",
    .summary = "rows of * and . (or ?), with or without a 'rows cols' line (Luogu P2670)",
    .recognises = recognises,
    .read = [](Text& text, BoardSink& sink) { read_board_list(text, sink, Alphabet::kGrid); },
    .make_writer = make_writer,
};

}  // namespace sweepkit
