// A position's rows with answers filled in: `*` for a mine, and `.` for a cell that is safe.
#pragma once

#include <string>
#include <vector>

#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// The rows of write_position(), without any doubts.
std::vector<std::string> rows_of(const Position& position);

/// With the cells that the solution decides.
std::string answer_text(const Solution& solution);

/// The solution's two layouts, side by side if they fit in so many columns.
std::string layouts_text(const Solution& solution, int columns);

}  // namespace sweepkit
