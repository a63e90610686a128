// The boards that are timed. Every run of the benchmarks has the same ones.
#include <cmath>

#include "board/bits.h"
#include "contest.h"

namespace sweepkit::bench {

Board random_board(std::int64_t rows, std::int64_t cols, double density, std::mt19937_64& random) {
    const auto threshold = static_cast<Word>(std::ldexp(density, kWordBits));
    Board board(rows, cols);
    std::vector<Word> bits(words_for(cols));
    for (std::int64_t row = 0; row < rows; ++row) {
        for (Word& word : bits) {
            for (int bit = 0; bit < kWordBits; ++bit)
                word = word << 1 | static_cast<Word>(random() < threshold);
        }
        board.set_row_bits(row, bits);
    }
    return board;
}

Board random_expert_board(std::mt19937_64& random) {
    constexpr int kRows = 16;
    constexpr int kCols = 30;
    Board board(kRows, kCols);
    for (int left = 99; left > 0;) {
        const Cell cell{static_cast<int>(random() % kRows), static_cast<int>(random() % kCols)};
        left -= static_cast<int>(!board.is_mine(cell));
        board.set_mine(cell);
    }
    return board;
}

}  // namespace sweepkit::bench
