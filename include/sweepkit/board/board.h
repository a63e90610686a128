// A mine layout, and a value for each of its cells.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace sweepkit {

/// A cell's position, from 0 at the top left.
struct Cell {
    std::int64_t row = 0;
    std::int64_t col = 0;

    friend bool operator==(const Cell&, const Cell&) = default;
};

/// The most cells that a Board holds.
inline constexpr std::int64_t kMaxBoardCells = std::int64_t{1} << 32;

/// The most columns of a board that is streamed. Its rows are not limited by memory.
inline constexpr std::int64_t kMaxStreamCols = std::int64_t{1} << 24;

/// Where the mines are, at one bit a cell. Either side may be 0.
///
/// A row of bits is `ceil(cols / 64)` words, with column `c` at bit `c % 64` of word `c / 64` and
/// 1 for a mine. Every member throws Error for a cell or row that is off the board.
class Board {
  public:
    Board() = default;

    /// Throws Error for a negative side or more than kMaxBoardCells.
    Board(std::int64_t rows, std::int64_t cols, const std::vector<Cell>& mines = {});

    /// Takes over every row of bits. Throws Error as the constructor and set_bits() do.
    [[nodiscard]] static Board of_bits(std::int64_t rows, std::int64_t cols,
                                       std::vector<std::uint64_t> bits);

    Board(const Board&) = default;
    Board& operator=(const Board&) = default;
    /// Moving leaves a 0x0 board behind.
    Board(Board&& other) noexcept;
    Board& operator=(Board&& other) noexcept;
    ~Board() = default;

    [[nodiscard]] std::int64_t rows() const noexcept { return rows_; }
    [[nodiscard]] std::int64_t cols() const noexcept { return cols_; }
    /// Counts the mines.
    [[nodiscard]] std::int64_t mines() const noexcept;

    [[nodiscard]] bool contains(Cell cell) const noexcept {
        return cell.row >= 0 && cell.row < rows_ && cell.col >= 0 && cell.col < cols_;
    }
    [[nodiscard]] bool is_mine(Cell cell) const;
    void set_mine(Cell cell, bool mine = true);

    /// Every row of bits, top to bottom. Bits past the last column are 0.
    [[nodiscard]] std::span<const std::uint64_t> bits() const noexcept { return bits_; }
    [[nodiscard]] std::span<const std::uint64_t> row_bits(std::int64_t row) const;
    /// Replaces a row. Bits past the last column are ignored.
    void set_row_bits(std::int64_t row, std::span<const std::uint64_t> bits);
    /// Replaces every row, likewise. Throws Error unless there are as many words as bits() has.
    void set_bits(std::span<const std::uint64_t> bits);

    /// The first click, from which a no-guess board needs no guess. Links, JSON and `.board` keep
    /// it.
    [[nodiscard]] std::optional<Cell> start() const noexcept { return start_; }
    void set_start(std::optional<Cell> start);

    /// Boards are equal if their mines are.
    friend bool operator==(const Board& one, const Board& other) {
        return one.rows_ == other.rows_ && one.cols_ == other.cols_ && one.bits_ == other.bits_;
    }

  private:
    void clear_spare_bits();

    std::int64_t rows_ = 0;
    std::int64_t cols_ = 0;
    std::vector<std::uint64_t> bits_;
    std::optional<Cell> start_;
};

/// A value for each cell of a board, row by row. As in std::vector, only a debug build checks
/// indices.
template <class T>
class CellMap {
  public:
    CellMap() = default;
    explicit CellMap(const Board& board, T value = {})
        : rows_(board.rows()),
          cols_(board.cols()),
          values_(static_cast<std::size_t>(rows_ * cols_), value) {}

    [[nodiscard]] std::int64_t rows() const noexcept { return rows_; }
    [[nodiscard]] std::int64_t cols() const noexcept { return cols_; }

    [[nodiscard]] const T& operator[](Cell cell) const { return values_[index(cell)]; }
    [[nodiscard]] T& operator[](Cell cell) { return values_[index(cell)]; }
    [[nodiscard]] std::span<const T> values() const noexcept { return values_; }

    friend bool operator==(const CellMap&, const CellMap&) = default;

  private:
    [[nodiscard]] std::size_t index(Cell cell) const {
        assert(cell.row >= 0 && cell.row < rows_ && cell.col >= 0 && cell.col < cols_);
        return static_cast<std::size_t>(cell.row * cols_ + cell.col);
    }

    std::int64_t rows_ = 0;
    std::int64_t cols_ = 0;
    std::vector<T> values_;
};

}  // namespace sweepkit
