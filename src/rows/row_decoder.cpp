#include "rows/row_decoder.h"

#include <algorithm>
#include <array>
#include <utility>

#include "rows/chars.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

bool is_mine_mark(char cell) {
    const auto code = static_cast<std::uint8_t>(cell);
    return (static_cast<int>(code == '9') | static_cast<int>(is_mine_symbol(code))) != 0;
}

bool is_hint(char cell) {
    return cell >= '0' && cell <= '8';
}

bool all_zeros(const Row& row) {
    return row.cells().find_first_not_of('0') == std::string::npos;
}

bool has_mine_mark(const Row& row) {
    return lists::any_of(row.cells(), is_mine_mark);
}

}  // namespace

void RowDecoder::begin(Shape shape) {
    shape.source = text_.input().name();
    cols_ = shape.cols;
    row_index_ = 0;
    surely_hints_ |= only_mark_.has_value();  // An earlier board's hints held.
    zeros_above_.reset();
    above_.assign(words_for(cols_), 0);
    sink_.begin(shape);
}

void RowDecoder::passed_by(std::int64_t rows, const RowPattern& pattern, const Word* mines,
                           TextPlace where) {
    row_index_ += rows;
    std::copy_n(mines, above_.size(), above_.data());
    if (pattern.safe == '0' && digits_ != Digits::kMines) {
        zeros_above_ = Zeros{where, pattern.separator != 0 ? 2 : 1};
    }
}

void RowDecoder::add(Row& row) {
    if (digits_ != Digits::kMines) note_mine_marks(row);
    if (waiting_) settle(&row);
    if (digits_ == Digits::kUnknown && has_mine_mark(row)) digits_ = Digits::kHints;
    if (zeros_above_) check_zeros_above(row);

    std::swap(row_, row);
    const bool clear_zeros =
        all_zeros(row_) && lists::all_of(above_, [](Word word) { return word == 0; });
    waiting_ = digits_ != Digits::kMines &&
               lists::any_of(row_.cells(), [](char cell) { return is_digit(cell); });
    if (waiting_ && clear_zeros && row_.is_even()) {
        // The rest of a long stretch of zeros can take the fast path.
        const std::int64_t step = cols_ > 1 ? row_.position(1).column - row_.position(0).column : 1;
        zeros_above_ = Zeros{row_.position(0), step};
        waiting_ = false;
    }
    if (!waiting_) {
        to_mines(row_, mines_);
        emit();
    }
}

void RowDecoder::close() {
    if (waiting_) settle(nullptr);
}

void RowDecoder::emit() {
    sink_.add_rows(mines_.data(), 1);
    above_.swap(mines_);
    ++row_index_;
}

/// Decodes the row that waited, now that the row below is known.
void RowDecoder::settle(const Row* below) {
    waiting_ = false;
    if (digits_ == Digits::kUnknown) {
        if (below != nullptr && has_mine_mark(*below)) {
            digits_ = Digits::kHints;
        } else if (!all_zeros(row_)) {
            digits_ = Digits::kMines;
        }
    }
    to_mines(row_, mines_);
    if (digits_ == Digits::kHints) check_hints(row_index_, below);
    emit();
}

void RowDecoder::check_zeros_above(const Row& row) {
    const Zeros zeros = *std::exchange(zeros_above_, std::nullopt);
    if (digits_ != Digits::kHints) return;
    row_.set_zeros(cols_, zeros.where, zeros.step);
    mines_ = above_;
    check_hints(row_index_ - 1, &row);
}

/// Compilers vectorise the loops over the cells here and in check_hints(), as none of them
/// branches.
void RowDecoder::to_mines(const Row& row, std::vector<Word>& mines) const {
    mines.resize(words_for(cols_));
    const std::string_view cells = row.cells();
    std::uint8_t others = 0;
    for (std::size_t word = 0; word < mines.size(); ++word) {
        const std::string_view some = cells.substr(word * kWordBits, kWordBits);
        std::array<std::uint8_t, kWordBits> is_mine{};
        if (digits_ == Digits::kMines) {
            for (std::size_t i = 0; i < some.size(); ++i) others |= is_mine[i] = some[i] ^ '0';
        } else {
            for (std::size_t i = 0; i < some.size(); ++i)
                is_mine[i] = is_mine_mark(some[i]) ? 1 : 0;
        }
        mines[word] = 0;
        for (std::size_t i = 0; i < some.size(); i += sizeof(Word))
            mines[word] |= low_bits_of(word_at(&is_mine[i])) << i;
    }
    if (others <= 1) return;
    const std::size_t col = cells.find_first_not_of("01");
    text_.fail(row.position(static_cast<std::int64_t>(col)),
               message(Code::kUnexpected, message(Code::kQuoted, text_.as_written(cells[col])),
                       Code::kMatrixCell));
}

void RowDecoder::check_hints(std::int64_t row_index, const Row* below) {
    if (hints_.cols() != cols_) hints_ = HintRows(cols_);
    if (below != nullptr) to_mines(*below, below_);
    const auto hints =
        hints_.hints(above_.data(), mines_.data(), below != nullptr ? below_.data() : nullptr);
    const char* const cells = row_.cells().data();
    const auto error_at = [&](std::size_t col) -> std::uint8_t {
        const std::uint8_t error = (cells[col] - '0') ^ hints[col];
        return is_hint(cells[col]) ? error : 0;
    };
    std::uint8_t errors = 0;
    for (std::size_t col = 0; col < hints.size(); ++col) errors |= error_at(col);
    if (errors == 0) return;
    for (std::size_t col = 0; col < hints.size(); ++col) {
        if (error_at(col) != 0)
            fail_on_hint({row_index, static_cast<std::int64_t>(col)}, hints[col], below);
    }
}

void RowDecoder::note_mine_marks(const Row& row) {
    for (std::int64_t col = 0; col < cols_ && !surely_hints_; ++col) {
        const char cell = row.cells()[col];
        if (cell == '0' || cell == '1') continue;
        surely_hints_ = only_mark_ || !is_mine_mark(cell);
        only_mark_ = Mark{cell, row.position(col)};
    }
}

void RowDecoder::fail_on_hint(Cell cell, int mines, const Row* below) {
    const Message cause =
        message(Code::kWrongHint, cell.row, cell.col, row_.cells()[cell.col] - '0', mines);
    const TextPlace where = row_.position(cell.col);
    const Place place{text_.input().name(), where.line, where.column};
    if (surely_hints_ || !only_mark_) throw WrongHint(cause, place);

    // One wrong hint is a slip among hints. Several mean that the mark is the slip.
    int wrong = 0;
    const auto count_wrong = [&](const Row& row, std::span<const std::int8_t> hints, bool exact) {
        for (std::int64_t col = 0; col < cols_; ++col) {
            const int written = row.cells()[col] - '0';
            if (!is_hint(row.cells()[col])) continue;
            wrong += static_cast<int>(written < hints[col] || (exact && written > hints[col]));
        }
    };
    const Word* const below_mines = below != nullptr ? below_.data() : nullptr;
    count_wrong(row_, hints_.hints(above_.data(), mines_.data(), below_mines), true);
    if (below != nullptr)
        count_wrong(*below, hints_.hints(mines_.data(), below_mines, nullptr), false);
    if (wrong == 1 && (only_mark_->symbol == '*' || only_mark_->symbol == '9')) {
        throw WrongHint(cause, place);
    }
    text_.fail(only_mark_->where,
               message(Code::kStrayMine, text_.as_written(only_mark_->symbol), cause));
}

}  // namespace sweepkit
