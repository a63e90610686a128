#include "rows/row_scanner.h"

#include <cstring>

#include "rows/chars.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

Message expected_cells(PlainCells plain_cells) {
    if (plain_cells == PlainCells::kMatrix) return message(Code::kMatrixCell);
    return plain_cells == PlainCells::kGrid ? message(Code::kGridCell)
                                            : message(Code::kUnderscoreCell);
}

}  // namespace

void RowScanner::begin_board(bool sized) {
    may_be_title_ = sized ? 0 : text_.position().line;
    indent_.reset();
    from_spreadsheet_ = has_zeros_ = has_safe_symbols_ = false;
}

bool RowScanner::scan(Row& row, std::int64_t most) {
    row.clear();
    while (true) {
        const Char next = text_.peek_char();
        const CharKind kind = kind_of(next.code);
        if (kind == CharKind::kLineEnd) break;
        if (kind != CharKind::kOther) {
            take_gap(next);
            continue;
        }
        check_symbol(next.code);
        if (row.size() == most) {
            ending_ = gap_;
            return true;
        }
        take_cell(row, next);
    }
    const std::string_view ahead = text_.peek(3);
    ending_ = gap_;
    ending_ += ahead.substr(0, line_end_size(ahead));
    text_.take_line_end();
    line_cells_ = delimiters_ = 0;
    delimiter_ = 0;
    gap_.clear();
    return false;
}

void RowScanner::take_gap(Char next) {
    const CharKind kind = kind_of(next.code);
    apart_ |= kind != CharKind::kInvisible;
    // A spreadsheet's tabs enclose empty cells as its commas do.
    if (kind == CharKind::kDelimiter || (next.code == '\t' && delimiter_ <= '\t')) {
        delimiter_ = next.code;
        if (delimiters_ < kMaxStreamCols) ++delimiters_;
    }
    if (gap_.size() <= sizeof(Word)) gap_ += text_.peek(4).substr(0, next.size);
    text_.take(next);
}

void RowScanner::check_symbol(char32_t code) {
    bool allowed = is_mine_symbol(code) || (is_digit(code) && code != '0');
    // Zeros among safe symbols mean that one of them is stray.
    if (code == '0') allowed = plain_cells_ != PlainCells::kUnderscore && !has_safe_symbols_;
    if (is_safe_symbol(code) && plain_cells_ != PlainCells::kMatrix) {
        if (has_zeros_) text_.fail_unexpected(Code::kHintCell);
        allowed = plain_cells_ == PlainCells::kGrid || code == '_';
    }
    if (code == '9') allowed = plain_cells_ == PlainCells::kMatrix;
    if (allowed) return;
    const Message cells = expected_cells(plain_cells_);
    const bool like_title =
        text_.position().line == may_be_title_ && !is_cell(code) && !is_control(code);
    text_.fail_unexpected(like_title ? message(Code::kOrAComment, cells) : cells);
}

void RowScanner::check_spacing(const Row& row) {
    if (line_cells_ == 0 && !indent_) indent_ = delimiters_;
    const int due = line_cells_ == 0 ? indent_.value_or(0) : 1;
    if (delimiters_ > due) text_.fail(message(Code::kEmptyCellBefore));
    if (line_cells_ == 0) {
        if (delimiters_ < due) text_.fail(message(Code::kEmptyCellAbove));
        return;
    }
    if (line_cells_ == 1) {
        separated_ = apart_;
        separator_ = gap_.size() == 1 ? gap_[0] : '\0';
        row_delimiter_ = delimiter_;
        from_spreadsheet_ |= delimiters_ > 0;
    } else if (apart_ != separated_ && plain_cells_ != PlainCells::kUnderscore) {
        const TextPlace where =
            separated_ && row.size() > 0 ? row.position(row.size() - 1) : after_cells_;
        text_.fail(where, separated_ ? message(Code::kLongCell) : message(Code::kGapInRow));
    } else if (delimiter_ != row_delimiter_ && plain_cells_ != PlainCells::kUnderscore) {
        text_.fail(after_cells_, message(Code::kMixedGaps));
    }
}

void RowScanner::take_cell(Row& row, Char next) {
    check_spacing(row);
    const auto cell = static_cast<char>(next.code);
    row.add(cell, text_.position());
    text_.take(next);
    if (is_mine_symbol(cell)) mine_ = cell;
    if (is_safe_symbol(cell)) safe_ = cell;
    has_safe_symbols_ |= is_safe_symbol(cell);
    has_zeros_ |= cell == '0';

    const bool stands_alone = line_cells_ == 0 || separated_;
    if (plain_cells_ == PlainCells::kMatrix && stands_alone &&
        kind_of(text_.peek_char().code) == CharKind::kOther) {
        const std::string_view ahead = text_.peek(kLongestFraction + 4);
        const std::size_t size = zero_fraction_size(ahead);
        if (kind_of(first_char(ahead.substr(size)).code) != CharKind::kOther) {
            text_.skip(static_cast<std::int64_t>(size), 0);
        }
    }
    after_cells_ = text_.position();
    ++line_cells_;
    apart_ = false;
    delimiters_ = 0;
    delimiter_ = 0;
    gap_.clear();
}

std::optional<RowPattern> RowScanner::pattern(const Row& row) const {
    // A CR alone might be half of the next row's CR LF.
    if (ending_.empty() || ending_.size() > sizeof(Word) || ending_.ends_with('\r')) return {};
    if (lists::any_of(ending_, [](unsigned char byte) { return byte >= 0x80; })) return {};
    if (indent_ != 0 || (has_zeros_ && plain_cells_ != PlainCells::kMatrix)) return {};

    RowPattern found{.cols = row.size(), .safe = safe_, .mine = mine_};
    if (safe_ == 0) found.safe = found.mine = 0;
    if (row.size() > 1 && separated_) {
        if (separator_ == 0) return {};
        found.separator = separator_;
    }
    found.ending_size = static_cast<int>(ending_.size());
    std::memcpy(&found.ending, ending_.data(), ending_.size());
    return found;
}

}  // namespace sweepkit
