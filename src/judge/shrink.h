// Making a failing input smaller.
#pragma once

#include <functional>

#include "judge/problems.h"

namespace sweepkit {

/// Drops boards, rows, columns and mines for as long as `fails` holds, within the problem's limits
/// and down to one board. Returns false if `has_time` ended it sooner.
bool shrink(const Problem& problem, Boards& boards, const std::function<bool(const Boards&)>& fails,
            const std::function<bool()>& has_time);

}  // namespace sweepkit
