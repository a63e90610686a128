// Counts groups of cells, joined by side or corner, as rows of bits pass.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/bits.h"
#include "simd/kernels.h"

namespace sweepkit {

/// Union-find over the runs of set bits. A run takes over the label of one above it, so the forest
/// is only consulted where a run joins two.
class GroupCounter {
  public:
    using Label = std::uint32_t;

    enum class Labels : std::uint8_t {
        kReused,  ///< Memory grows with the columns alone.
        kKept,    ///< Every label stays valid for root().
    };

    explicit GroupCounter(std::int64_t cols, Labels labels = Labels::kReused);

    /// Takes a PaddedRow.
    void add_row(const Word* cells);

    /// Continues with the rows that `below` has counted, joining groups across the seam.
    void append(GroupCounter&& below);

    [[nodiscard]] std::int64_t groups() const { return groups_; }

    /// A label for each run of the last row, west to east.
    [[nodiscard]] std::span<const Label> last_labels() const { return last_.labels; }
    /// The least label in the same group. With Labels::kKept it is the number of runs before the
    /// group's first.
    [[nodiscard]] Label root(Label label);

  private:
    struct Row {
        PaddedRow cells;
        std::vector<Label> labels;
    };

    void link_to_last(const Word* cells);
    bool unite(Label a, Label b);
    void reuse_labels();

    const Kernels* kernels_ = &kernels();
    std::int64_t words_;
    Labels mode_;
    bool started_ = false;
    std::int64_t groups_ = 0;
    Row first_;  // Kept for the seam with a counter above.
    Row last_;
    std::vector<Label> parent_;
    std::vector<Label> new_labels_;
    std::vector<Word> merges_;
};

}  // namespace sweepkit
