// Rows of `*` and `.`, Luogu P2670's included, and hints as digits and `*`.
#include "formats/format.h"
#include "rows/board_lists.h"
#include "rows/lines.h"
#include "rows/mine_list.h"
#include "rows/titles.h"

namespace sweepkit {
namespace {

// A hint has a mine beside it, so the first row that is not all zeros, and the next, tell hints
// from a 0/1 matrix. A symbol further down a matrix is a stray one.
bool recognises_grid(Text& text, const Preamble& /*preamble*/) {
    const bool counted = at_count_over_size(text);
    const bool sized = counted || at_size_line(text);
    Lines lines(text);
    Line line = lines.next();
    if (counted) line = next_past_titles(lines);
    if (sized && (line.fields == 2 || fits_as_size(line, lines))) {
        const Size size{line.numbers[0].value_or(0), line.numbers[1].value_or(0), text.position(),
                        line.numbers[2]};
        if (line.fields > 1 && is_mine_list(text, size, lines)) return true;
        line = next_past_titles(lines);
    }
    while (line && line.zeros == line.chars) line = next_past_titles(lines);
    const Line below = next_past_titles(lines);

    const int safe = line.safe_symbols + below.safe_symbols;
    const int zeros_and_ones = line.zeros + line.ones + below.zeros + below.ones;
    if (line.nines > 0 && line.symbols() == 0) return false;
    return safe > 0 ? safe >= zeros_and_ones || line.zeros + below.zeros == 0
                    : line.mine_symbols + below.mine_symbols > 0;
}

std::unique_ptr<FormatWriter> make_writer(const WriteContext& context) {
    return std::make_unique<RowWriter>(context, kGridMines, kGridHints);
}

}  // namespace

void read_grid_or_matrix(Text& text, BoardSink& sink) {
    read_board_list(text, sink,
                    recognises_grid(text, {}) ? PlainCells::kGrid : PlainCells::kMatrix);
}

extern constexpr Format kGrid{
    .name = "grid",
    .summary = "rows of * and . (or ?), with or without a 'rows cols' line (Luogu P2670)",
    .stage = Stage::kRespelled,
    .recognises = recognises_grid,
    .read = [](Text& text, BoardSink& sink) { read_board_list(text, sink, PlainCells::kGrid); },
    .make_writer = make_writer,
};

}  // namespace sweepkit
