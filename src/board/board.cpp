#include "sweepkit/board/board.h"

#include <algorithm>
#include <utility>

#include "board/bits.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

/// Out of line, so that the checks of rows and cells are inlined.
template <class... T>
[[noreturn, gnu::noinline]] void refuse(Code code, T... values) {
    throw Error(message(code, values...));
}

void check_row(const Board& board, std::int64_t row) {
    if (row < 0 || row >= board.rows()) refuse(Code::kRowOffBoard, row, board.rows(), board.cols());
}

}  // namespace

void check_board_size(std::int64_t rows, std::int64_t cols) {
    if (rows < 0 || cols < 0) {
        refuse(Code::kNegativeSide, rows, cols);
    }
    // A division would take as long as a small board's 3BV.
    if (std::int64_t cells = 0; std::max(rows, cols) > kMaxBoardCells ||
                                __builtin_mul_overflow(rows, cols, &cells) ||
                                cells > kMaxBoardCells) {
        refuse(Code::kBoardTooLarge, rows, cols);
    }
}

void check_on_board(Cell cell, std::int64_t rows, std::int64_t cols) {
    if (cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols) return;
    refuse(Code::kCellOffBoard, cell.row, cell.col, rows, cols);
}

void check_cell_limit(std::int64_t rows, std::int64_t cols, std::int64_t most, Code work) {
    if (cols > 0 && rows > most / cols) {
        refuse(Code::kTooManyCells, rows, cols, most, work);
    }
}

void check_row_words(std::int64_t cols, std::size_t words) {
    if (std::cmp_equal(words, words_for(cols))) return;
    refuse(Code::kRowWords, cols, words_for(cols), words);
}

Board::Board(std::int64_t rows, std::int64_t cols, const std::vector<Cell>& mines)
    : rows_(rows), cols_(cols) {
    check_board_size(rows, cols);
    const std::int64_t words = rows * words_for(cols);
    if (std::cmp_greater(words, bits_.max_size())) throw std::bad_alloc();  // On 32-bit machines.
    bits_.resize(words);
    for (const Cell mine : mines) set_mine(mine);
}

Board Board::of_bits(std::int64_t rows, std::int64_t cols, std::vector<Word> bits) {
    check_board_size(rows, cols);
    if (std::ssize(bits) != rows * words_for(cols))
        refuse(Code::kBoardWords, rows, cols, rows * words_for(cols), bits.size());
    Board board;
    board.rows_ = rows;
    board.cols_ = cols;
    board.bits_ = std::move(bits);
    board.clear_spare_bits();
    return board;
}

Board::Board(Board&& other) noexcept {
    *this = std::move(other);
}

Board& Board::operator=(Board&& other) noexcept {
    rows_ = std::exchange(other.rows_, 0);
    cols_ = std::exchange(other.cols_, 0);
    bits_ = std::exchange(other.bits_, {});
    start_ = std::exchange(other.start_, {});
    return *this;
}

std::int64_t Board::mines() const noexcept {
    std::int64_t count = 0;
    for (const Word word : bits_) count += count_bits(word);
    return count;
}

bool Board::is_mine(Cell cell) const {
    check_on_board(cell, rows_, cols_);
    return bit_at(&bits_[cell.row * words_for(cols_)], cell.col);
}

void Board::set_mine(Cell cell, bool mine) {
    check_on_board(cell, rows_, cols_);
    Word& word = bits_[cell.row * words_for(cols_) + cell.col / kWordBits];
    const Word bit = Word{1} << (cell.col % kWordBits);
    word = mine ? word | bit : word & ~bit;
}

void Board::set_start(std::optional<Cell> start) {
    if (start) check_on_board(*start, rows_, cols_);
    start_ = start;
}

std::span<const Word> Board::row_bits(std::int64_t row) const {
    check_row(*this, row);
    return bits().subspan(row * words_for(cols_), words_for(cols_));
}

void Board::set_row_bits(std::int64_t row, std::span<const Word> bits) {
    check_row(*this, row);
    check_row_words(cols_, bits.size());
    if (bits.empty()) return;
    Word* const target = &bits_[row * words_for(cols_)];
    lists::copy(bits, target);
    target[bits.size() - 1] &= last_word_mask(cols_);
}

void Board::set_bits(std::span<const Word> bits) {
    if (bits.size() != bits_.size())
        refuse(Code::kBoardWords, rows_, cols_, bits_.size(), bits.size());
    if (bits.empty()) return;
    std::memmove(bits_.data(), bits.data(), bits.size_bytes());
    clear_spare_bits();
}

void Board::clear_spare_bits() {
    const auto words = static_cast<std::size_t>(words_for(cols_));
    const Word mask = last_word_mask(cols_);
    for (std::size_t last = words - 1; last < bits_.size(); last += words) bits_[last] &= mask;
}

}  // namespace sweepkit
