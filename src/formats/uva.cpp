// UVa 10189: grids with a size line each and `0 0` at the end. The hints have `Field #n:` headings.

#include "formats/format.h"
#include "rows/board_lists.h"
#include "rows/lines.h"
#include "rows/titles.h"
#include "support/format.h"

namespace sweepkit {
namespace {

// Only the end tells this from a grid, and the first heading is due before the first row.
constexpr std::size_t kLookForEnd = std::size_t{1} << 22;

/// Whether the last line that is not empty is `0 0`.
bool ends_with_zeros(std::string_view text) {
    const std::size_t last = text.find_last_of("0123456789*.?_xX");
    if (last == std::string_view::npos || text[last] != '0') return false;
    const std::size_t begin = text.find_last_of("\r\n", last) + 1;
    const Line line = Lines(text.substr(begin), true).next();
    return line.is_two_numbers() && line.zeros == line.chars;
}

bool recognises_uva(Text& text, const Preamble& preamble) {
    if (preamble.title.starts_with("Field #")) return true;
    Lines lines(text);
    const Line size = lines.next();
    if (!size.is_two_numbers()) return false;
    // A few bytes rule out a matrix, whose rows may be long.
    if (Lines(lines.rest().substr(0, 16), false).next().digits() > 0) return false;
    const Line row = next_past_titles(lines);
    if (!row || row.symbols() != row.chars) return false;

    // A second size straight after the first board's rows settles it without the end.
    Line line = lines.next();
    while (line && line.symbols() == line.chars) line = lines.next();
    if (line.is_two_numbers() && !line.after_gap && !line.cut) return true;

    if (const Source* const source = text.seekable()) {
        std::string tail(std::min<std::int64_t>(source->size().value_or(0), 256), '\0');
        tail.resize(source->read_at(source->size().value_or(0) - std::ssize(tail), tail));
        return ends_with_zeros(tail);
    }
    const Lines all(text, kLookForEnd);
    return all.whole() && ends_with_zeros(all.rest());
}

void read_uva(Text& text, BoardSink& sink) {
    if (!take_closing_zeros(text)) read_board_list(text, sink, PlainCells::kGrid);
}

class UvaWriter final : public RowWriter {
  public:
    explicit UvaWriter(const WriteContext& context) : RowWriter(context, kGridMines, kGridHints) {}

    void finish() override {
        if (!writes_hints()) put("0 0\n");
    }

  private:
    [[nodiscard]] bool needs_rows() const override { return !writes_hints(); }

    [[nodiscard]] std::string heading(const Shape& shape, std::int64_t earlier) const override {
        if (!writes_hints()) return str_format("{} {}\n", shape.rows.value_or(0), shape.cols);
        // This is written for each of a million boards, and takes half as long as str_format().
        return RowWriter::heading(shape, earlier) + "Field #" +
               std::to_string(earlier + context().lost + 1) + ":\n";
    }
};

}  // namespace

extern constexpr Format kUva{
    .name = "uva",
    .summary = "grids with a 'rows cols' line each, then '0 0' (UVa 10189)",
    .stage = Stage::kRespelled,
    .recognises = recognises_uva,
    .read = read_uva,
    .make_writer = make<UvaWriter>,
};

}  // namespace sweepkit
