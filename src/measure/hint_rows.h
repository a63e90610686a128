// The buffers in which rows of hints are made.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "simd/kernels.h"

namespace sweepkit {

/// Each result has kByteSlack after it and lasts until the next call.
class HintRows {
  public:
    explicit HintRows(std::int64_t cols = 0)
        : cols_(cols),
          no_mines_(words_for(cols)),
          scratch_(cols + kByteSlack),
          cells_(cols + kByteSlack) {}

    [[nodiscard]] std::int64_t cols() const { return cols_; }

    /// The hints of `row`. A neighbour is null where the board ends.
    std::span<const std::int8_t> hints(const Word* above, const Word* row, const Word* below) {
        kernels().hint_row({or_empty(above), row, or_empty(below)}, cols_, scratch_.data(),
                           cells_.data());
        return std::span(cells_).first(cols_);
    }

    /// kMineHint for each mine and 0 for each safe cell.
    std::span<const std::int8_t> mines(const Word* row) {
        kernels().mine_row(row, cols_, cells_.data());
        return std::span(cells_).first(cols_);
    }

  private:
    const Word* or_empty(const Word* row) const { return row != nullptr ? row : no_mines_.data(); }

    std::int64_t cols_;
    std::vector<Word> no_mines_;
    std::vector<std::int8_t> scratch_;
    std::vector<std::int8_t> cells_;
};

}  // namespace sweepkit
