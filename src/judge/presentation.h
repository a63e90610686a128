// Outputs that differ from the answer in white space alone.
#pragma once

#include <string_view>

#include "judge/finding.h"

namespace sweepkit {

/// A blank within a 3BV makes two numbers of it, and so is more than white space.
bool differs_in_space_alone(const Problem& problem, std::string_view expected,
                            std::string_view got);

/// Spells out the first difference between two texts that differ in white space alone.
Finding presentation_finding(const Problem& problem, const Boards& boards,
                             std::string_view expected, std::string_view got);

}  // namespace sweepkit
