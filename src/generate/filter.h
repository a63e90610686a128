// The conditions of a request that take far longer to test than its 3BV.
#pragma once

#include <optional>

#include "generate/recipe.h"
#include "solve/deducer.h"
#include "support/budget.h"

namespace sweepkit {

/// Whether any layout may fail the request, so that boards are searched for.
bool is_filtered(const Request& request);

bool has_slow_conditions(const Request& request);

/// Whether an attempt takes more than to lay a layout and measure it.
bool has_slow_attempts(const Request& request);

/// The method to try where a request's own takes too long, if there is a better one.
std::optional<Method> quicker_method(const Request& request);

/// Each thread has its own.
class Filter {
  public:
    /// Both must outlive the filter.
    Filter(const Request& request, const Recipe& recipe);

    /// The attempt's board, if it meets the request. `laid` is the 3BV of its layout as laid.
    std::optional<Board> board_of(Draw draw, std::int64_t laid, Budget& budget);

    bool meets_all(const Board& board, Budget& budget);
    bool meets_slow_conditions(const Board& board, Budget& budget);

  private:
    bool needs_no_guess(const Board& board, Budget& budget);
    [[nodiscard]] bool meets_efficiency(const Board& board) const;

    const Request& request_;
    const Recipe& recipe_;
    std::optional<Deducer> deducer_;
};

}  // namespace sweepkit
