// Rows of bits, as Board stores them.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "support/message.h"
#include "sweepkit/board/board.h"

namespace sweepkit {

static_assert(std::endian::native == std::endian::little, "rows of bits are also read as bytes");

using Word = std::uint64_t;
inline constexpr int kWordBits = 64;

constexpr std::int64_t words_for(std::int64_t cols) {
    return (cols + kWordBits - 1) / kWordBits;
}

/// The columns that exist in the last word of a row.
constexpr Word last_word_mask(std::int64_t cols) {
    return ~Word{0} >> (-cols & (kWordBits - 1));
}

constexpr bool bit_at(const Word* row, std::int64_t col) {
    return ((row[col / kWordBits] >> (col % kWordBits)) & 1) != 0;
}

constexpr void set_bit(Word* row, std::int64_t col) {
    row[col / kWordBits] |= Word{1} << (col % kWordBits);
}

constexpr void flip_bit(Word* row, std::int64_t col) {
    row[col / kWordBits] ^= Word{1} << (col % kWordBits);
}

/// Without a branch, or the library call that the baseline instruction set would make.
constexpr int count_bits(Word bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

/// Quicker still for a handful of bits.
constexpr int count_few_bits(Word bits) {
    int count = 0;
    for (; bits != 0; bits &= bits - 1) ++count;
    return count;
}

inline Word word_at(const std::uint8_t* bytes) {
    Word word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

/// Gathers the lowest bit of each of eight bytes, in their order.
constexpr Word low_bits_of(Word bytes) {
    return (bytes & 0x0101010101010101) * 0x0102040810204080 >> 56;
}

inline void put_word(std::uint8_t* bytes, Word word) {
    std::memcpy(bytes, &word, sizeof word);
}

/// Row by row.
template <class Visit>
void for_each_mine(const Board& board, Visit visit) {
    const Word* word = board.bits().data();
    const std::int64_t rows = board.rows();
    const std::int64_t cols = board.cols();
    for (std::int64_t row = 0; row < rows && cols > 0; ++row) {
        for (std::int64_t first = 0; first < cols; first += kWordBits) {
            for (Word mines = *word++; mines != 0; mines &= mines - 1)
                visit(Cell{row, first + std::countr_zero(mines)});
        }
    }
}

/// A row of bits with zeros on both sides, so that kernels read whole vectors, and the words next
/// to them, without a case for the ends.
class PaddedRow {
  public:
    static constexpr int kPadding = 8;  // The words of the widest vector.

    explicit PaddedRow(std::int64_t cols = 0) : words_(words_for(cols) + 1 + kPadding) {}

    [[nodiscard]] Word* data() { return words_.data() + 1; }
    [[nodiscard]] const Word* data() const { return words_.data() + 1; }

  private:
    std::vector<Word> words_;
};

/// Throws Error unless a Board can have this size.
void check_board_size(std::int64_t rows, std::int64_t cols);

void check_on_board(Cell cell, std::int64_t rows, std::int64_t cols);

/// Throws Error if the board has more than the `most` cells that the `work` takes.
void check_cell_limit(std::int64_t rows, std::int64_t cols, std::int64_t most, Code work);

/// Throws Error unless a row of `cols` columns has `words` words.
void check_row_words(std::int64_t cols, std::size_t words);

}  // namespace sweepkit
