// Counts groups of cells, joined by side or corner, as rows of bits pass.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "board/bits.h"
#include "simd/kernels.h"

namespace sweepkit {

/// Bands of a narrow board that lie side by side, from the top one on, as one wide board.
struct Bands {
    std::int64_t count = 1;
    int stride = kWordBits;  ///< In columns, and a power of two. It leaves a gap after each band.
};

/// Union-find over runs. A few rows at a time are taken as a RowStack, whose groups bit operations
/// find. A run takes over the label of one above it, so the forest is only consulted where a run
/// joins two labels.
class GroupCounter {
  public:
    using Label = std::uint32_t;

    /// Any two rows make a RowStack.
    static constexpr int kRowsOfAnyCells = 2;
    /// Four rows of zeros do, as a gap between the zeros of a column has the three rows of a mine.
    static constexpr int kRowsOfZeros = 4;
    /// With rows taken singly, every label stays valid for root(). Otherwise labels are reused, and
    /// memory grows with the columns alone.
    static constexpr int kSingleRows = 1;

    GroupCounter(std::int64_t cols, int rows_a_stack);

    /// Takes a PaddedRow.
    void add_row(const Word* cells);

    /// Continues with the rows that `below` has counted, joining groups across the seam.
    void append(GroupCounter&& below, Bands bands = {});

    [[nodiscard]] std::int64_t groups();

    /// A label for each run of the last row, west to east.
    [[nodiscard]] std::span<const Label> last_labels() const { return last_.labels; }
    /// The least label in the same group. With kSingleRows it is the number of runs before the
    /// group's first.
    [[nodiscard]] Label root(Label label);

  private:
    /// The top or the bottom of a RowStack.
    struct Edge {
        explicit Edge(std::int64_t cols) : cells(cols), firsts(cols) {}
        [[nodiscard]] SeamRow seam() const { return {cells.data(), firsts.data()}; }

        PaddedRow cells;
        PaddedRow firsts;
        std::vector<Label> labels;
    };

    Word* waiting_row(int row);
    void add_stack(const Word* bottom);
    void end_stack();
    std::span<Word> links_to_next();
    void pass_labels_down();
    void take_band(const Edge& from, std::int64_t first_col, int stride, const Label*& labels,
                   Edge& to) const;
    bool unite(Label a, Label b);
    void reuse_labels();

    const Kernels* kernels_ = &kernels();
    std::int64_t words_;
    int rows_a_stack_;
    bool started_ = false;
    int waiting_ = 0;  // These rows wait for the rest of their stack, in waiting_row().
    std::int64_t groups_ = 0;
    Edge first_;  // Kept for the seam with a counter above.
    Edge last_;
    Edge next_;
    std::array<PaddedRow, kRowsOfZeros - 2> middle_rows_;
    std::vector<Label> parent_;
    std::vector<Word> links_;
    std::int64_t link_count_ = 0;
};

}  // namespace sweepkit
