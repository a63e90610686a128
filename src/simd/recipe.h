// How the layouts of a request are made. Seeds are promised for good, so neither the steps nor the
// numbers that they are given may ever change.
//
// The rarer kind of cell, mine or safe, is "marked". First each cell is marked by chance, 32 at a
// time; then random cells are changed, one by one, until the count is right. No step favours one
// free cell over another, so no layout is favoured either.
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
        return has_row(cell.row) && cell.col >= corner.col && cell.col < corner.col + cols;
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
