#include "formats/format_writer.h"

#include "support/format.h"
#include "support/message.h"

namespace sweepkit {

void WriteContext::refuse(const Message& reason) const {
    throw Error(message("cannot-write", format, reason), {.source = std::string(source)});
}

void WriteContext::allow_one(Phrase reason) const {
    if (boards > 0) refuse(message(reason));
}

void WriteContext::allow_sides(std::int64_t rows, std::int64_t cols, std::int64_t most) const {
    if (rows < 1 || cols < 1 || rows > most || cols > most) {
        refuse(message("side-out-of-range", rows, cols, most));
    }
}

void RowWriter::write(const Board& board) {
    add_board(board, context().source);
}

BoardSink* RowWriter::stream(const Shape& shape) {
    return shape.rows || !needs_rows() ? static_cast<BoardSink*>(this) : nullptr;
}

void RowWriter::heading(const Shape& /*shape*/) {
    if (context().boards > 0) put("\n");
}

void RowWriter::line(std::span<const std::int8_t> cells, std::int64_t /*row*/) {
    put(spell(cells));
    put("\n");
}

std::string_view RowWriter::spell(std::span<const std::int8_t> cells) {
    if (cells.empty()) return {};
    const std::size_t size = style_.separator != 0 ? 2 * cells.size() - 1 : cells.size();
    text_.resize(size + kByteSlack);
    kernels().spell_row(cells.data(), std::ssize(cells), style_, text_.data());
    return std::string_view(text_).substr(0, size);
}

void RowWriter::begin(const Shape& shape) {
    if ((shape.cols == 0 || shape.rows == 0) && !holds_empty_boards()) {
        context().refuse(message("no-cells"));
    }
    if (shape.cols > kMaxStreamCols) context().refuse(message("rows-too-wide"));
    if (cells_.cols() != shape.cols) cells_ = HintRows(shape.cols);
    rows_ = 0;
    last_.assign(words_for(shape.cols), 0);
    heading(shape);
}

void RowWriter::write_hints(const Word* below) {
    line(cells_.hints(above_.data(), last_.data(), below), rows_ - 1);
}

void RowWriter::add_rows(const Word* mines, std::int64_t rows) {
    for (; rows > 0; --rows, ++rows_, mines += last_.size()) {
        if (!hints_) {
            line(cells_.mines(mines), rows_);
            continue;
        }
        if (rows_ > 0) write_hints(mines);
        above_ = last_;
        last_.assign(mines, mines + last_.size());
    }
}

void RowWriter::end() {
    if (hints_ && rows_ > 0) write_hints(nullptr);
    footing();
}

void SizedWriter::heading(const Shape& shape) {
    RowWriter::heading(shape);
    if (!writes_hints()) put(str_format("{} {}\n", shape.rows.value_or(0), shape.cols));
}

CountedWriter::CountedWriter(const WriteContext& context, HintStyle mines, HintStyle hints)
    : RowWriter(context, mines, hints) {
    if (!writes_hints()) context.out.hold();
}

void CountedWriter::finish() {
    if (!writes_hints()) context().out.prepend(str_format("{}\n", context().boards));
}

}  // namespace sweepkit
