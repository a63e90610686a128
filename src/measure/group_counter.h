// Counts groups of cells, joined by side or corner, as rows of bits pass.
#pragma once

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

/// Union-find over the runs of set bits. Rows are taken in pairs, as the groups within a pair are
/// just the runs of its two rows laid over each other. A run takes over the label of one above it,
/// so the forest is only consulted where a run joins two labels.
class GroupCounter {
  public:
    using Label = std::uint32_t;

    enum class Labels : std::uint8_t {
        kReused,  ///< Memory grows with the columns alone.
        kKept,    ///< Rows are taken singly, and every label stays valid for root().
    };

    explicit GroupCounter(std::int64_t cols, Labels labels = Labels::kReused);

    /// Takes a PaddedRow.
    void add_row(const Word* cells);

    /// Continues with the rows that `below` has counted, joining groups across the seam.
    void append(GroupCounter&& below, Bands bands = {});

    [[nodiscard]] std::int64_t groups();

    /// A label for each run of the last row, west to east.
    [[nodiscard]] std::span<const Label> last_labels() const { return last_.labels; }
    /// The least label in the same group. With Labels::kKept it is the number of runs before the
    /// group's first.
    [[nodiscard]] Label root(Label label);

  private:
    /// The top or the bottom of a pair of rows.
    struct Edge {
        explicit Edge(std::int64_t cols) : cells(cols), runs(cols) {}
        [[nodiscard]] SeamRow seam() const { return {cells.data(), runs.data()}; }

        PaddedRow cells;
        PaddedRow runs;  // The runs of both rows.
        std::vector<Label> labels;
    };

    void add_pair(const Word* bottom);
    void end_pair();
    std::span<Word> links_to_next();
    void pass_labels_down();
    void take_band(const Edge& from, std::int64_t first_col, int stride, const Label*& labels,
                   Edge& to) const;
    bool unite(Label a, Label b);
    void reuse_labels();

    const Kernels* kernels_ = &kernels();
    std::int64_t words_;
    Labels mode_;
    bool started_ = false;
    bool has_top_row_ = false;  // In next_, where it waits for the row below.
    std::int64_t groups_ = 0;
    Edge first_;  // Kept for the seam with a counter above.
    Edge last_;
    Edge next_;
    std::vector<Label> parent_;
    std::vector<Word> links_;
    std::int64_t link_count_ = 0;
};

}  // namespace sweepkit
