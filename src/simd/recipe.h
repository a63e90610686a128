// How the layouts of a request are made. Seeds are promised for good, so neither the steps nor the
// numbers that they are given may ever change.
//
// The rarer kind of cell, mine or safe, is "marked". First each cell is marked by chance, 32 at a
// time; then random cells are changed, one by one, until the count is right. No step favours one
// free cell over another, so no layout is favoured either.
//
// These are the steps. All arithmetic is on whole numbers, and division rounds down.
//
// 1. Attempts. Board `i` is the first of its attempts `j` = 0, 1, ... that meets the request.
// 2. Random words. Philox4x32-10, with the seed as its key and (`i` low, `i` high, `j` low, `j`
//    high) as its counter, gives four 32-bit words. With the lowest bit of the first one set, they
//    are the state of a xoshiro128++ generator, which gives the attempt's words.
// 3. Marks. Of the `n` cells that the start leaves free, `m` are to be marked: the mines, or the
//    safe cells if those are fewer.
// 4. Odds. Rows are cut into pieces of 32 cells, `p` in all. For each depth `k` from 0 to 16, the
//    odds are `a = (m - sqrt(m)) * 2^k / n`, at a cost of `k * p + 12 * (m - a * n / 2^k)`. The
//    least depth of the least cost is taken.
// 5. By chance. Each piece, in reading order, starts from 0 and takes `k` words: one for each bit
//    of `a` from the lowest, by OR for a 1 and by AND for a 0. Bit `b` of the result marks the
//    piece's cell `b`, if that is free. So each free cell is marked with chance `a / 2^k`.
// 6. By picks. While the count of marks is not `m`, a word `w` picks cell number `w * cells /
//    2^32`, in reading order. It is passed over if `w * cells mod 2^32` is less than `2^32 mod
//    cells`, which makes the pick exactly uniform. A free cell is then marked if there are too few
//    marks, and unmarked if there are too many.
//
// No step favours one free cell over another, so given random words no layout is favoured either.
// Tests hold this with chi-square over every layout of small boards.
#pragma once

#include <cstdint>

#include "simd/random.h"
#include "sweepkit/board/board.h"

namespace sweepkit {

/// A row is laid in pieces of this many cells.
inline constexpr int kPieceBits = 32;
using Piece = std::uint32_t;

constexpr std::int64_t pieces_for(std::int64_t cols) {
    return (cols + kPieceBits - 1) / kPieceBits;
}

/// A rectangle of cells, which may be empty.
struct Block {
    Cell corner{};
    std::int64_t rows = 0;
    std::int64_t cols = 0;

    [[nodiscard]] constexpr bool has_row(std::int64_t row) const {
        return row >= corner.row && row < corner.row + rows;
    }
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        // Most cells are outside, but which of four tests tells so cannot be predicted.
        const auto is_within = [](std::int64_t offset, std::int64_t size) {
            return static_cast<int>(static_cast<std::uint64_t>(offset) <
                                    static_cast<std::uint64_t>(size));
        };
        return (is_within(cell.row - corner.row, rows) & is_within(cell.col - corner.col, cols)) !=
               0;
    }
};

struct Recipe {
    /// The cells of a piece that may hold a mine.
    [[nodiscard]] Piece free_cells(std::int64_t row, std::int64_t piece) const {
        const std::int64_t first = piece * kPieceBits;
        Piece free = cols - first < kPieceBits ? (Piece{1} << (cols - first)) - 1 : ~Piece{0};
        if (!kept_clear.has_row(row)) return free;
        for (std::int64_t i = 0; i < kept_clear.cols; ++i) {
            const std::int64_t bit = kept_clear.corner.col + i - first;
            if (bit >= 0 && bit < kPieceBits) free &= ~(Piece{1} << bit);
        }
        return free;
    }

    /// A uniformly random cell. This is Lemire's multiply and reject, for a number below
    /// rows x cols; multiplying by each in turn yields the row and column without a division.
    [[nodiscard]] Cell pick(RandomState& state) const {
        while (true) {
            const std::uint64_t down = next_random(state) * static_cast<std::uint64_t>(rows);
            const std::uint64_t across =
                static_cast<std::uint32_t>(down) * static_cast<std::uint64_t>(cols);
            if (static_cast<std::uint32_t>(across) < reject_below) continue;
            return {static_cast<std::int64_t>(down >> 32), static_cast<std::int64_t>(across >> 32)};
        }
    }

    std::int64_t rows = 0;
    std::int64_t cols = 0;
    std::uint64_t seed = 0;
    Block kept_clear{};
    std::int64_t free_count = 0;
    std::int64_t marks = 0;
    bool marks_are_safe = false;
    /// The chance of a mark is odds / 2^depth, which takes `depth` random words a piece.
    std::uint32_t odds = 0;
    int depth = 0;
    std::uint32_t reject_below = 0;
};

}  // namespace sweepkit
