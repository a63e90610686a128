#include "formats/format_writer.h"

#include <algorithm>

#include "support/format.h"
#include "support/message.h"

namespace sweepkit {

void WriteContext::refuse(const Message& reason) const {
    throw Error(message(Code::kCannotWrite, format, reason), {.source = std::string(source)});
}

void WriteContext::allow_one(Code reason) const {
    if (boards > 0) refuse(message(reason));
}

void WriteContext::allow_sides(std::int64_t rows, std::int64_t cols, std::int64_t most) const {
    if (rows < 1 || cols < 1 || rows > most || cols > most) {
        refuse(message(Code::kSideOutOfRange, rows, cols, most));
    }
}

void RowWriter::write(const Board& board) {
    add_board(board, context().source);
}

BoardSink* RowWriter::stream(const Shape& shape) {
    return shape.rows || !needs_rows() ? static_cast<BoardSink*>(this) : nullptr;
}

void RowWriter::spell_batch(SameSizeBoards& boards, std::int64_t earlier) const {
    BoardStyle style{boards.rows, boards.cols, style_, hints_, 0};
    const std::int64_t rows_size = std::int64_t{boards.rows} * style.row_bytes();
    const std::string_view foot = footer();
    const bool numbered =
        boards.count() > 1 && heading(boards.shape, earlier) != heading(boards.shape, earlier + 1);
    const std::int64_t at_once = numbered ? 1 : boards.count();
    std::string& text = boards.text;
    std::size_t size = 0;
    for (std::int64_t first = 0; first < boards.count(); first += at_once) {
        const std::string head = heading(boards.shape, earlier + first);
        style.stride = std::ssize(head) + rows_size + std::ssize(foot);
        text.resize(std::max<std::size_t>(text.size(), size + at_once * style.stride + kByteSlack));
        char* out = &text[size];
        kernels().spell_boards(boards.board(first).data(), at_once, style, out + head.size());
        for (std::int64_t i = 0; i < at_once; ++i) {
            for (const char byte : head) *out++ = byte;
            out += rows_size;
            for (const char byte : foot) *out++ = byte;
        }
        size = out - text.data();
    }
    text.resize(size);
}

std::string RowWriter::heading(const Shape& /*shape*/, std::int64_t earlier) const {
    return earlier > 0 ? "\n" : "";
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
        context().refuse(message(Code::kNoCells));
    }
    if (shape.cols > kMaxStreamCols) context().refuse(message(Code::kRowsTooWide));
    if (cells_.cols() != shape.cols) cells_ = HintRows(shape.cols);
    rows_ = 0;
    last_.assign(words_for(shape.cols), 0);
    put(heading(shape, context().boards));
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
    if (const auto text = footer(); !text.empty()) put(text);
}

std::string SizedWriter::heading(const Shape& shape, std::int64_t earlier) const {
    const std::string gap = RowWriter::heading(shape, earlier);
    return writes_hints() ? gap : str_format("{}{} {}\n", gap, shape.rows.value_or(0), shape.cols);
}

CountedWriter::CountedWriter(const WriteContext& context, HintStyle mines, HintStyle hints)
    : RowWriter(context, mines, hints) {
    if (!writes_hints()) context.out.hold();
}

void CountedWriter::finish() {
    if (!writes_hints()) context().out.prepend(str_format("{}\n", context().boards));
}

}  // namespace sweepkit
