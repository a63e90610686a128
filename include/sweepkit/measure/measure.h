// Hints, 3BV, openings and islands. All are exact at any size.
//
// `threads` is the most threads to use, 0 for one a core. Small boards use one whatever it says,
// and no result depends on it.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "sweepkit/board/board.h"
#include "sweepkit/board/counts.h"

namespace sweepkit {

/// For each safe cell, the mines among its up to eight neighbours.
[[nodiscard]] CellMap<std::int8_t> hints(const Board& board, int threads = 0);

/// The 3BV: the fewest left clicks that clear the board.
[[nodiscard]] std::int64_t bbbv(const Board& board, int threads = 0);
[[nodiscard]] BbbvParts bbbv_parts(const Board& board, int threads = 0);

/// The 3BV of each board, on the calling thread. Neighbours in the list that have one size, up to
/// 64x64, are measured several at a time.
[[nodiscard]] std::vector<std::int64_t> bbbv_batch(std::span<const Board> boards);

/// The groups of lone numbers, joined by side or corner.
[[nodiscard]] std::int64_t islands(const Board& board, int threads = 0);

enum class CellClass : std::uint8_t {
    kMine,
    kZero,  ///< Touches no mine.
    kRim,   ///< A number that touches a zero, and so opens with it.
    kLone,  ///< A number that touches no zero, and so takes a click of its own.
};

[[nodiscard]] CellMap<CellClass> cell_classes(const Board& board);

/// For each zero, the number of its opening; 0 for other cells. Openings count from 1, in the
/// order of their first cells, row by row.
[[nodiscard]] CellMap<std::uint32_t> opening_labels(const Board& board);

/// Counts the 3BV of a board that arrives a row at a time, in memory that grows with the columns
/// alone.
class RowCounter {
  public:
    /// Throws Error unless `cols` is from 1 to kMaxStreamCols.
    explicit RowCounter(std::int64_t cols);
    RowCounter(const RowCounter&) = delete;
    RowCounter& operator=(const RowCounter&) = delete;
    /// A counter that was moved from may only be assigned to or destroyed.
    RowCounter(RowCounter&&) noexcept;
    RowCounter& operator=(RowCounter&&) noexcept;
    ~RowCounter();

    /// Adds a row of one byte a cell, non-zero for a mine. Throws Error for a wrong length.
    void add_row(std::span<const std::uint8_t> cells);
    /// Adds a row of bits, as Board has them. Throws Error for a wrong length.
    void add_row_bits(std::span<const std::uint64_t> bits);

    /// Ends the board and returns its count. The next row begins a new board.
    [[nodiscard]] BbbvParts finish();

  private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sweepkit
