// Counts a band of rows. Strips are counted apart, on any thread, and then joined top to bottom.
#pragma once

#include <cstdint>
#include <vector>

#include "measure/group_counter.h"
#include "measure/row_classifier.h"
#include "sweepkit/board/board.h"

namespace sweepkit {

enum class GroupsOf : std::uint8_t { kZeros, kLoneNumbers };

struct StripCounts {
    std::int64_t groups = 0;
    std::int64_t lone_numbers = 0;
};

class Strip {
  public:
    /// A strip that begins at the top of a board of at least one column.
    explicit Strip(std::int64_t cols, GroupsOf kind = GroupsOf::kZeros);

    /// An empty strip of the same board that begins further down, and is to be appended.
    [[nodiscard]] Strip lower_strip() const;

    /// Takes rows as Board stores them.
    void add_rows(const Word* mines, std::int64_t rows);

    /// Continues with the rows of a lower_strip() that begins where this one ends.
    void append(Strip&& below);

    /// Ends the board. The strip is of no use afterwards.
    [[nodiscard]] StripCounts finish();

  private:
    // A lower strip cannot classify its first kLag rows. It keeps them, and the kLag after them
    // that their classes depend on, for the strip above.
    static constexpr std::int64_t kSeamRows = std::int64_t{2} * RowClassifier::kLag;

    void count_row(const RowClassifier& classifier, std::int64_t words, GroupCounter& groups);
    void add_row_by_row(const Word* mines, std::int64_t rows);
    std::int64_t add_in_bands(const Word* mines, std::int64_t rows);

    std::int64_t cols_;
    GroupsOf kind_;
    bool at_top_ = true;
    std::int64_t rows_ = 0;
    std::int64_t lone_numbers_ = 0;
    std::vector<Word> seam_;
    RowClassifier classifier_;
    GroupCounter groups_;
};

/// Counts a board of at least one column in `strips` strips, each on a thread.
StripCounts count_in_strips(const Board& board, GroupsOf kind, int strips);

}  // namespace sweepkit
