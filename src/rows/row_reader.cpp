#include "rows/row_reader.h"

#include <algorithm>
#include <limits>

#include "rows/chars.h"
#include "rows/file_strips.h"
#include "rows/lines.h"
#include "rows/spelling/spelling.h"
#include "rows/titles.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kBatchWords = 2048;

// After this much text in one pattern, the rest of the board is likely to follow it too.
constexpr std::int64_t kBytesBeforeStrips = 1 << 18;

}  // namespace

RowReader::RowReader(Text& text, BoardSink& sink, PlainCells plain_cells)
    : text_(text),
      sink_(sink),
      plain_cells_(plain_cells),
      scanner_(text, plain_cells),
      decoder_(text, sink, plain_cells == PlainCells::kMatrix ? Digits::kUnknown : Digits::kHints) {
}

void RowReader::begin_board(std::optional<std::int64_t> rows, std::int64_t cols) {
    rows_ = rows;
    cols_ = cols;
    rows_read_ = 0;
    take_same_size_boards();
}

void RowReader::take_same_size_boards() {
    if (!pattern_ || pattern_->cols != cols_) return;
    // Short rows of digits can pass for a size or for a list of mines.
    const bool is_settled = plain_cells_ == PlainCells::kMatrix
                                ? digits() == Digits::kMines && cols_ > 3
                                : has_seen_mine_;
    if (is_settled)
        same_size_boards_ +=
            same_size_reader_.read(*pattern_, rows_, most_same_size_boards_ - same_size_boards_);
}

/// Rows of digits can pass for sizes, and a filter may meet a fault ahead of the boards before it.
std::int64_t RowReader::read_mixed_sizes(SizeLine form, std::int64_t most) {
    if (!pattern_ || plain_cells_ != PlainCells::kGrid || !has_seen_mine_ || text_.is_filtered())
        return 0;
    return mixed_size_reader_.read(form, *pattern_, rows_read_, most);
}

std::int64_t RowReader::rows_left() const {
    return rows_.value_or(std::numeric_limits<std::int64_t>::max()) - rows_read_;
}

/// Passes on the row that the scanner has read, and learns its pattern.
void RowReader::take_row() {
    has_seen_mine_ = has_seen_mine_ || row_.cells().find_first_of("*xX9") != std::string::npos;
    pattern_ = scanner_.pattern(row_);
    if (rows_read_++ == 0) decoder_.begin({.cols = cols_, .rows = rows_});
    decoder_.add(row_);
    if (!pattern_) return;
    if (plain_cells_ == PlainCells::kMatrix) {
        pattern_->safe = '0';
        pattern_->mine = digits() == Digits::kMines ? '1' : '0';
        // A row of zeros may yet prove to be wrong hints, and a filter moves its cells.
        if (digits() == Digits::kHints || (digits() == Digits::kUnknown && text_.is_filtered()))
            pattern_.reset();
    } else if (pattern_->safe == 0) {
        pattern_.reset();
    }
    mines_.resize(std::max(kBatchWords, words_for(cols_)));
}

bool RowReader::at_like_row() {
    if (!pattern_) return false;
    const std::string_view ahead = text_.peek(pattern_->row_bytes());
    return std::ssize(ahead) >= pattern_->row_bytes() &&
           kernels_->scan_rows(ahead.data(), 1, *pattern_, mines_.data()) == 1;
}

/// Moves past rows that matched the pattern and have reached the sink.
void RowReader::pass_rows(const RowPattern& pattern, std::int64_t rows, const Word* last) {
    const std::int64_t lines_a_row = on_one_line_ ? 0 : 1;
    text_.skip((rows - 1) * pattern.row_bytes(), (rows - 1) * lines_a_row);
    decoder_.passed_by(rows, pattern, last, text_.position());
    text_.skip(pattern.row_bytes(), lines_a_row);
    rows_read_ += rows;
}

/// The spelling is chosen from the start of the input, which may have had no mine to show.
void RowReader::look_for_mine_symbol() {
    if (has_seen_mine_ || rows_read_ == 0 || digits() == Digits::kMines || text_.is_filtered())
        return;
    // Two rows, at up to four bytes a cell and one between.
    const std::size_t lookahead = std::max<std::size_t>(Lines::kLookahead, 10 * cols_);
    const std::string_view ahead = text_.peek(lookahead).substr(0, lookahead);
    const std::size_t other = ahead.find_first_not_of("012345678._? \t,;\"");
    if (other == std::string_view::npos || kind_of(ahead[other]) == CharKind::kLineEnd ||
        is_cell(ahead[other]))
        return;
    if (text_.offset() + static_cast<std::int64_t>(other) < std::int64_t{Lines::kLookahead}) return;
    if (const std::optional<Spelling> spelling = spelling_of_late_mine(text_, cols_))
        respell(text_, *spelling);
}

void RowReader::take_like_rows() {
    if (!pattern_ || pattern_->cols != cols_ || decoder_.waiting()) return;
    const RowPattern& pattern = *pattern_;
    const std::int64_t words = words_for(cols_);
    for (std::int64_t bytes = 0;;) {
        const std::string_view ahead = text_.peek(pattern.row_bytes());
        const std::int64_t most = std::min(
            {rows_left(), std::ssize(ahead) / pattern.row_bytes(), std::ssize(mines_) / words});
        const std::int64_t rows = kernels_->scan_rows(ahead.data(), most, pattern, mines_.data());
        if (rows == 0) return;
        if (rows_read_ == 0) decoder_.begin({.cols = cols_, .rows = rows_});
        sink_.add_rows(mines_.data(), rows);
        has_seen_mine_ = has_seen_mine_ || lists::any_of(std::span(mines_).first(rows * words),
                                                         [](Word word) { return word != 0; });
        pass_rows(pattern, rows, &mines_[(rows - 1) * words]);
        if (rows < most || rows_left() == 0) return;

        const bool tried_strips = bytes >= kBytesBeforeStrips;
        if (has_seen_mine_ || digits() == Digits::kMines) bytes += rows * pattern.row_bytes();
        if (!tried_strips && bytes >= kBytesBeforeStrips) take_strips(pattern);
    }
}

void RowReader::take_strips(const RowPattern& pattern) {
    const BoardSink::Counting counting = sink_.counting();
    const Source* const source = text_.seekable();
    if (counting.strip == nullptr || source == nullptr) return;
    const std::int64_t rows = count_file_strips({*source, text_.offset(), pattern}, rows_left(),
                                                counting.threads, *counting.strip, mines_.data());
    if (rows > 0) pass_rows(pattern, rows, mines_.data());
}

void RowReader::read_sized(const Size& size, EmptyLines empty_lines) {
    begin_board(size.rows, size.cols);
    scanner_.begin_board(true);
    bool double_spaced = false;
    while (true) {
        take_like_rows();
        if (rows_left() == 0) break;

        const TextPlace where = text_.position();
        if (skip_empty_lines(text_)) {
            double_spaced |= rows_read_ == 1;
            if (empty_lines == EmptyLines::kEndBoard && rows_read_ > 0 && !double_spaced &&
                !scanner_.from_spreadsheet()) {
                fail_on_missing_row(size, where);
            }
            if (text_.at_end()) fail_on_missing_row(size, where);
            continue;
        }
        look_for_mine_symbol();
        if (skip_comment(text_)) continue;
        if (rows_read_ == 0 && skip_title_above_row(text_, cols_)) continue;
        if (text_.at_end() || at_next_size()) fail_on_missing_row(size, text_.position());

        if (scanner_.scan(row_, cols_)) {
            if (rows_read_ == 0 && size.rows > 1) {
                read_one_line(size);
                break;
            }
            const TextPlace extra = text_.position();
            fail_on_length(size, cols_ + count_rest_of_line(), extra);
        }
        if (row_.size() < cols_) fail_on_length(size, row_.size(), scanner_.after_cells());
        take_row();
    }
    same_size_reader_.note_end(rows_read_, cols_);
    decoder_.close();
}

/// Goes on with a first row that is too long, which is right only if it has all the cells.
void RowReader::read_one_line(const Size& size) {
    const TextPlace first_extra = text_.position();
    on_one_line_ = true;
    bool more = true;
    while (more && rows_left() > 1) {
        take_row();
        // The last row is left to the scanner, which has to see the line end.
        rows_ = size.rows - 1;
        take_like_rows();
        rows_ = size.rows;
        more = scanner_.scan(row_, cols_);
    }
    const TextPlace after = scanner_.after_cells();
    const std::int64_t cells = rows_read_ * cols_ + row_.size() + (more ? count_rest_of_line() : 0);
    if (cells != size.rows * size.cols) {
        if (cells == size.rows || !only_comments_left(text_))
            fail_on_length(size, cells, first_extra);
        text_.fail(after,
                   message(Code::kLineLength, cells, size.cols, size.rows * size.cols, size.rows));
    }
    take_row();
    on_one_line_ = false;
    pattern_.reset();
}

Size RowReader::read_unsized(EmptyLines empty_lines) {
    begin_board(std::nullopt, pattern_ ? pattern_->cols : 0);
    Size size{.where = text_.position()};
    take_like_rows();
    if (rows_read_ == 0) {
        scanner_.begin_board(false);
        if (scanner_.scan(row_, kMaxStreamCols)) text_.fail(message(Code::kTooManyColumns));
        if (row_.size() == 0) text_.fail_unexpected(Code::kARow);
        cols_ = row_.size();
        take_row();
        take_like_rows();
    }
    size.cols = cols_;
    while (true) {
        same_size_reader_.note_end(rows_read_, cols_);
        if (skip_empty_lines(text_)) {
            if (empty_lines == EmptyLines::kEndBoard && !scanner_.from_spreadsheet()) break;
            if (at_title(text_, cols_)) break;
        }
        look_for_mine_symbol();
        if (text_.at_end() || skip_comment(text_, cols_) || skip_closing_words(text_)) break;

        const bool more = scanner_.scan(row_, cols_);
        if (more || row_.size() < cols_) {
            const TextPlace where = more ? text_.position() : scanner_.after_cells();
            fail_on_length(size, more ? cols_ + count_rest_of_line() : row_.size(), where);
        }
        take_row();
        take_like_rows();
    }
    decoder_.close();
    size.rows = rows_read_;
    return size;
}

/// Whether the next line is the next board's size, where a row should be.
bool RowReader::at_next_size() {
    if (rows_read_ == 0) return false;
    const Line line = Lines(text_, 24).next();
    if (line.cut || line.cells() == cols_) return false;
    if (plain_cells_ == PlainCells::kMatrix) return line.is_two_numbers() && !line.is_binary();
    return line.is_two_numbers() || (line.is_one_number() && line.chars < cols_ - 1);
}

std::int64_t RowReader::count_rest_of_line() {
    std::int64_t cells = 0;
    for (bool more = true; more; cells += row_.size()) more = scanner_.scan(row_, kBatchWords);
    return cells;
}

void RowReader::fail_on_length(const Size& size, std::int64_t cells, TextPlace where) {
    if (!rows_) text_.fail(where, message(Code::kRowLengthDiffers, cells, cols_, size.where.line));
    const bool first_row = rows_read_ == 0 || on_one_line_;
    text_.fail(where, first_row && cells == size.rows
                          ? message(Code::kSizeSwapped, size.rows, size.cols)
                          : message(Code::kRowLength, cells, cols_));
}

void RowReader::fail_on_missing_row(const Size& size, TextPlace where) {
    text_.fail(where, message(Code::kMissingRow, rows_read_, size.rows));
}

void RowReader::fail_on_extra_row(const Size& size) {
    skip_gaps(text_);
    if (!is_cell(text_.peek_char().code)) text_.fail_unexpected(Code::kTheEndOfTheBoard);
    text_.fail(message(Code::kExtraRow, size.rows));
}

}  // namespace sweepkit
