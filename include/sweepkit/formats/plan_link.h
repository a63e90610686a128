// A plan as a link.
#pragma once

#include <string>

#include "sweepkit/clicks/clicks.h"

namespace sweepkit {

/// A LlamaSweeper link to the board with its clicks. Throws Error for a side that is not from 1 to
/// 100, or a move off the board.
[[nodiscard]] std::string to_link(const Plan& plan);

}  // namespace sweepkit
