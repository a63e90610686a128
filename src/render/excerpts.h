// The part of a position that each step is about, with what is known by then.
#pragma once

#include <cstdint>
#include <functional>

#include "sweepkit/solve/solve.h"

namespace sweepkit {

enum class StepMark : std::uint8_t { kNone, kHint, kSafe, kMine, kSafeBefore, kMineBefore };

struct Excerpt {
    Cell first;
    Cell last;
    const CellMap<StepMark>& marks;  ///< For the whole position.

    [[nodiscard]] std::int64_t rows() const { return last.row - first.row + 1; }
    [[nodiscard]] std::int64_t cols() const { return last.col - first.col + 1; }
};

/// Steps count from 1. Throws Error for one with a cell that is off the board.
void for_each_excerpt(
    const Solution& solution,
    const std::function<void(int number, const Deduction& step, const Excerpt& excerpt)>& visit);

}  // namespace sweepkit
