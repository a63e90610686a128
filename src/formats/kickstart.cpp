// Kick Start 2014 Round C and SWEA 1868: a count, then square grids with their side above each.

#include "formats/format.h"
#include "rows/board_lists.h"
#include "rows/lines.h"
#include "rows/titles.h"
#include "support/format.h"
#include "support/message.h"

namespace sweepkit {
namespace {

// Rows of digits without gaps are numbers too, but are all as wide as each other.
bool recognises_kickstart(Text& text, const Preamble& /*preamble*/) {
    if (at_side(text)) return false;
    Lines lines(text);
    const Line count = lines.next();
    if (!count.is_one_number() || count.zeros == count.chars) return false;
    const Line side = next_past_titles(lines);
    if (!side.is_one_number()) return false;
    const Line row = next_past_titles(lines);
    if (row.symbols() > 0 && row.digits() == 0) return true;
    if (count.chars == side.chars && (!row || row.chars == side.chars)) {
        return !row && count.high_digits + side.high_digits > 0 && count.nines + side.nines == 0;
    }
    return row.symbols() > 0 || (!row && !side.is_binary());
}

void read_kickstart(Text& text, BoardSink& sink) {
    read_counted_boards(text, sink, PlainCells::kGrid, SizeLine::kSide,
                        [&](RowReader& reader, bool /*last*/) {
                            Size size{.where = text.position()};
                            size.rows = size.cols = read_number(text, Code::kTheSideOfABoard, 1);
                            check_size(text, size);
                            end_line(text);
                            reader.read_sized(size);
                        });
}

/// The judge asks for no hints, so those are a plain grid's.
class KickstartWriter final : public CountedWriter {
  public:
    explicit KickstartWriter(const WriteContext& context)
        : CountedWriter(context, kGridMines, kGridHints) {}

  private:
    [[nodiscard]] bool needs_rows() const override { return !writes_hints(); }

    [[nodiscard]] std::string heading(const Shape& shape, std::int64_t earlier) const override {
        if (writes_hints()) return RowWriter::heading(shape, earlier);
        if (shape.rows != shape.cols)
            context().refuse(message(Code::kNotSquare, shape.rows, shape.cols));
        return str_format("{}\n", shape.cols);
    }
};

}  // namespace

extern constexpr Format kKickstart{
    .name = "kickstart",
    .summary = "a count, then square grids under their side (Kick Start 2014 C, SWEA 1868)",
    .stage = Stage::kRespelled,
    .recognises = recognises_kickstart,
    .read = read_kickstart,
    .make_writer = make<KickstartWriter>,
};

}  // namespace sweepkit
