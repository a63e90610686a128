// Why no layout fits a position.
#pragma once

#include <string>

#include "support/budget.h"
#include "support/message.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// Names hints that cannot all hold, none of which can be left out, or else the mine count.
Message explain_contradiction(const Position& position, bool trust_flags, Budget& budget);

/// The answer is also true if the limits end the search for a layout.
bool hints_can_hold(const Position& position, const Limits& limits);

/// Hints that cannot all hold, none of which can be left out. There are none if they can.
std::vector<Cell> conflicting_hints(const Position& position, const Limits& limits);

}  // namespace sweepkit
