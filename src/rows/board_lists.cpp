#include "rows/board_lists.h"

#include <bit>

#include "rows/chars.h"
#include "rows/lines.h"
#include "rows/mine_list.h"
#include "rows/titles.h"
#include "support/message.h"

namespace sweepkit {
namespace {

/// Counts the mines on their way to another sink.
class MineCounter final : public BoardSink {
  public:
    explicit MineCounter(BoardSink& sink) : sink_(sink) {}

    void begin(const Shape& shape) override {
        words_ = words_for(shape.cols);
        sink_.begin(shape);
    }
    void add_rows(const Word* mines, std::int64_t rows) override {
        for (const Word word : std::span(mines, rows * words_)) mines_ += std::popcount(word);
        sink_.add_rows(mines, rows);
    }
    void end() override { sink_.end(); }

    [[nodiscard]] std::int64_t mines() const { return mines_; }

  private:
    BoardSink& sink_;
    std::int64_t words_ = 0;
    std::int64_t mines_ = 0;
};

/// Reads a size, and the rows or the list of mines under it.
Size read_sized_board(Text& text, BoardSink& sink, RowReader& reader) {
    const Size size = read_size(text);
    // A few bytes rule out most rows, which may be long.
    const bool may_be_list =
        size.mines == 0 || (!at_one_of(text, "*._?") && Lines(text, 64).next().is_numbers());
    if (may_be_list && is_mine_list(text, size, Lines(text))) {
        read_mine_list(text, sink, size);
    } else if (!size.mines) {
        reader.read_sized(size);
    } else {
        MineCounter counter(sink);
        RowReader(text, counter, reader.plain_cells()).read_sized(size);
        if (counter.mines() != size.mines)
            text.fail(size.where, message(Code::kHeaderMineCount, *size.mines, counter.mines()));
    }
    return size;
}

/// After a board, whether the next line is another's size rather than an extra row.
bool at_another_size(Text& text, PlainCells plain_cells) {
    Lines lines(text);
    const Line line = lines.next();
    if (!line.is_two_numbers()) return fits_as_size(line, lines);
    if (plain_cells != PlainCells::kMatrix || !line.starts_with_lone_digits || !line.is_binary()) {
        return true;
    }
    return line.ones == 2 && lines.next().chars == 1;
}

void read_sized_boards(Text& text, BoardSink& sink, PlainCells plain_cells) {
    RowReader reader(text, sink, plain_cells);
    for (bool more = true; more;) {
        const Size size = read_sized_board(text, sink, reader);
        skip_empty_lines(text);
        if (!at_another_size(text, plain_cells)) {
            if (!skip_closing_words(text)) skip_titles(text);
            more = !text.at_end();
            if (more && !at_another_size(text, plain_cells)) reader.fail_on_extra_row(size);
        }
        sink.end();
        if (more) reader.read_mixed_sizes(SizeLine::kRowsAndCols);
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

void read_unsized_boards(Text& text, BoardSink& sink, PlainCells plain_cells) {
    const bool matrix = plain_cells == PlainCells::kMatrix;
    const auto empty_lines =
        matrix && is_double_spaced(text) ? EmptyLines::kNothing : EmptyLines::kEndBoard;
    RowReader reader(text, sink, plain_cells);
    Size last;
    for (bool more = true; more;) {
        const Size size = reader.read_unsized(empty_lines);
        if (matrix && reader.digits() == Digits::kMines && size.cols == last.cols &&
            size.rows != last.rows && text.input().format().empty()) {
            text.fail(size.where, message(Code::kOneBoardOrTwo, last.rows + size.rows, size.cols));
        }
        last = size;
        sink.end();
        if (!reader.at_like_row() && !skip_closing_words(text)) skip_titles(text, size.cols);
        more = !text.at_end();
    }
}

}  // namespace

void read_board_list(Text& text, BoardSink& sink, PlainCells plain_cells) {
    if (at_count_over_size(text)) {
        read_counted_boards(
            text, sink, plain_cells, SizeLine::kRowsAndCols,
            [&](RowReader& reader, bool /*last*/) { read_sized_board(text, sink, reader); });
    } else if (at_size_line(text)) {
        read_sized_boards(text, sink, plain_cells);
    } else {
        read_unsized_boards(text, sink, plain_cells);
    }
}

bool take_closing_zeros(Text& text) {
    const Line line = Lines(text).next();
    if (!line.is_two_numbers() || line.zeros != line.chars) return false;
    text.take_line();
    if (!only_comments_left(text)) text.fail_unexpected(Code::kNothingAfterEnd);
    return true;
}

void read_counted_boards(Text& text, BoardSink& sink, PlainCells plain_cells,
                         std::optional<SizeLine> sizes, const ReadOneBoard& read_one) {
    const std::int64_t count = read_number(text, Code::kTheNumberOfBoards, 0);
    end_line(text);
    sink.expect_boards(count);
    const auto check_end = [&] {
        if (only_comments_left(text)) return;
        text.fail(message(Code::kExtraBoard, count));
    };
    if (count == 0) check_end();

    RowReader reader(text, sink, plain_cells);
    for (std::int64_t others = 0; others + reader.same_size_boards() < count; ++others) {
        // The fast paths must never take the last board.
        skip_empty_lines(text);
        if (sizes)
            others +=
                reader.read_mixed_sizes(*sizes, count - others - reader.same_size_boards() - 1);
        const std::int64_t done = others + reader.same_size_boards();
        reader.limit_same_size_boards(count - others - 2);
        if (!reader.at_like_row()) skip_titles(text);
        if (text.at_end()) {
            text.fail(message(Code::kMissingBoard, done, count));
        }
        const bool last = done + 1 == count;
        read_one(reader, last);
        if (last) check_end();
        sink.end();
    }
}

}  // namespace sweepkit
