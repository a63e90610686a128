// The exact search of an endgame: how many of its layouts the best play wins.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solve/best/layouts.h"

namespace sweepkit {

class Endgame {
  public:
    struct Line {
        int cell;  ///< By index.
        int wins;
    };

    /// The table must outlive the search. It gives up after `work` steps, each about one layout
    /// looked at, and so at the same point on every machine. The budget only makes it throw.
    void begin(const LayoutTable& table, std::int64_t work, Budget& budget);

    /// Returns the safest of the cells that win the most. The table must have two layouts or more.
    std::optional<Line> best();
    /// With a first click on the cell, which must be in the table.
    std::optional<int> wins_after(int cell);

  private:
    using Layouts = std::span<const std::uint32_t>;

    struct Choice {
        int safe;  ///< The layouts in which it is.
        int column;
    };
    struct Survey {
        std::size_t first;  ///< In choices_, of the cells that may show two hints.
        int safe_column = -1;
    };
    struct Memo {
        std::uint64_t key = 0;
        std::uint32_t search = 0;
        int wins : 31 = 0;
        unsigned is_exact : 1 = 0;  ///< If not, the wins are an upper bound.
    };

    // Each is exact if it is above `floor`, and otherwise an upper bound that is not.
    int wins(Layouts layouts, int floor);
    int guess(Layouts layouts, std::size_t first_choice, int floor);
    int open(Layouts layouts, int column, int floor);

    Survey survey(Layouts layouts);
    [[nodiscard]] Layouts all() const { return {stack_.data(), table_->count}; }

    const LayoutTable* table_ = nullptr;
    Budget* budget_ = nullptr;
    std::int64_t work_left_ = 0;
    std::vector<std::uint32_t> stack_;  // The layouts of each position on the way down.
    std::size_t stack_top_ = 0;
    std::vector<Choice> choices_;
    std::vector<std::uint64_t> keys_;  // By layout. A position's key is their sum.
    std::vector<Memo> memos_;
    std::size_t memo_mask_ = 0;
    std::uint32_t search_ = 0;
    int best_column_ = 0;
};

}  // namespace sweepkit
