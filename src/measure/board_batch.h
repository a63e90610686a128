// Small boards of one size, which are measured together.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/bits.h"
#include "sweepkit/board/counts.h"

namespace sweepkit {

struct BoardBatch {
    [[nodiscard]] std::int64_t count() const { return std::ssize(mines) / rows; }
    [[nodiscard]] std::span<const Word> board(std::int64_t index) const {
        return std::span(mines).subspan(index * rows, rows);
    }

    int rows = 1;  ///< Each side is from 1 to kSmallSide.
    int cols = 1;
    std::vector<Word> mines{};  ///< Board after board, a word a row.
};

void measure_bbbvs(const BoardBatch& batch, std::vector<std::int64_t>& bbbvs);

/// Works out a figure for the whole batch when it is first asked for.
class BatchFigures {
  public:
    /// The batch must outlive this.
    explicit BatchFigures(const BoardBatch& batch) : batch_(batch) {}

    BbbvParts parts(std::int64_t board);
    std::int64_t islands(std::int64_t board);

  private:
    const BoardBatch& batch_;
    std::vector<std::int64_t> bbbvs_;
    std::vector<std::int64_t> lone_numbers_;
    std::vector<std::int64_t> islands_;
};

}  // namespace sweepkit
