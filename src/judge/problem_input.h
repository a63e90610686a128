// Reading an input by its problem's own rules. The readers of formats take far more than a judge
// allows, so they cannot validate.
#pragma once

#include <string>
#include <string_view>

#include "judge/problems.h"

namespace sweepkit {

/// Empty lines, and blanks at the ends of a line, mean nothing. Throws Error, with the place in
/// `source`, for whatever else breaks the problem's form or limits.
Boards read_problem_input(const Problem& problem, std::string_view text, const std::string& source);

}  // namespace sweepkit
