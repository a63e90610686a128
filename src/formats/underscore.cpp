// The 9x9 hint problem: a count, then boards of `_` and `*`. The hints come without the count.

#include "formats/format.h"
#include "rows/board_lists.h"
#include "rows/lines.h"
#include "rows/titles.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr int kSide = 9;

/// Whether the lines are whole 9x9 boards, an empty line apart, with `_` for their zeros.
bool are_bare_boards(Lines lines) {
    int rows = 0;
    int underscores = 0;
    for (Line line = lines.next(); line && !line.cut; line = lines.next(), ++rows) {
        if (line.chars != kSide || line.zeros > 0 || line.safe_symbols > line.underscores ||
            line.after_gap != (rows > 0 && rows % kSide == 0)) {
            return false;
        }
        underscores += line.underscores;
    }
    return underscores > 0 && (rows % kSide == 0 || !lines.whole());
}

/// Decides for an input that is one number, which may also be a row of digits without gaps.
bool lone_number_is_count(const Text& text, const Line& line) {
    if (text.is_filtered()) return false;
    if (line.text == "0") return true;
    if (line.text.starts_with('0') || (line.is_binary() && line.chars > 3)) return false;
    if (line.is_binary() || line.text == "9") {
        text.fail(message(Code::kCountOrRow, line.text));
    }
    return line.chars < kSide;
}

/// A 9 over rows of `_` and `*` is the problem's count, so that missing boards are noticed.
bool number_is_side(Text& text) {
    if (!at_side(text)) return false;
    Lines lines(text);
    if (lines.next().numbers[0] != kSide) return true;
    for (int row = 0; row < kSide; ++row) {
        const Line line = next_past_titles(lines);
        if (line.underscores > 0) return false;
        if (line.mine_symbols != line.chars) return true;
    }
    return false;
}

bool recognises_underscore(Text& text, const Preamble& /*preamble*/) {
    if (number_is_side(text)) return false;
    Lines lines(text);
    const Line count = lines.next();
    if (count.cut) return false;
    if (!count.is_one_number() || count.chars == kSide) return are_bare_boards(Lines(text));
    const Line row = next_past_titles(lines);
    if (!row) return lone_number_is_count(text, count);
    if (row.underscores > 0 && row.chars != count.chars) return true;
    if (count.text.starts_with('0') || row.chars == count.chars) return false;
    return row.digits() == 0 && (row.symbols() > 0 || !count.is_binary());
}

void read_underscore(Text& text, BoardSink& sink) {
    const Size size{kSide, kSide};
    const Line first = Lines(text).next();
    if (first.chars != kSide || (first.is_one_number() && first.nines + first.zeros > 0)) {
        read_counted_boards(
            text, sink, PlainCells::kUnderscore, std::nullopt, [&](RowReader& reader, bool last) {
                // With no size to mark where the next board begins, a short one must not take its
                // rows.
                reader.read_sized(size, last ? EmptyLines::kNothing : EmptyLines::kEndBoard);
            });
        return;
    }
    RowReader reader(text, sink, PlainCells::kUnderscore);
    do {
        reader.read_sized(size, EmptyLines::kEndBoard);
        sink.end();
    } while (!only_comments_left(text));
}

class UnderscoreWriter final : public CountedWriter {
  public:
    explicit UnderscoreWriter(const WriteContext& context)
        : CountedWriter(context, kStyle, kStyle) {}

  private:
    static constexpr HintStyle kStyle{'_', '*', ' '};

    [[nodiscard]] bool needs_rows() const override { return true; }

    [[nodiscard]] std::string heading(const Shape& shape, std::int64_t /*earlier*/) const override {
        if (shape.rows != kSide || shape.cols != kSide) {
            context().refuse(message(Code::kNot9x9, shape.rows, shape.cols));
        }
        return {};
    }

    [[nodiscard]] std::string_view footer() const override { return writes_hints() ? "\n" : ""; }
};

}  // namespace

extern constexpr Format kUnderscore{
    .name = "underscore",
    .summary = "a count, then 9x9 boards of _ and *",
    .stage = Stage::kRespelled,
    .recognises = recognises_underscore,
    .read = read_underscore,
    .make_writer = make<UnderscoreWriter>,
};

}  // namespace sweepkit
