// The line above a position's rows that holds its doubts, such as `# in doubt: bottom 3,5 count`.
#pragma once

#include <string>

#include "io/text.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// Takes the line, with any comments above it. Without one, it takes nothing.
Doubts take_doubts_line(Text& text);

/// The line is empty where nothing is in doubt.
std::string doubts_line(const Doubts& doubts);

}  // namespace sweepkit
