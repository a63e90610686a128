// Judging one output.
#pragma once

#include <string>
#include <vector>

#include "judge/finding.h"

namespace sweepkit {

/// An input, with the right answer and a program's. Both have `\n` for line ends.
struct Attempt {
    Boards boards;
    std::string expected;
    std::string got;
};

/// Finds the first fault, and names no mistakes.
Finding check_attempt(const Problem& problem, const Attempt& attempt, bool ignore_space);

/// The known mistakes that give exactly the wrong value of a finding.
std::vector<const Mistake*> mistakes_giving(const Problem& problem, const Attempt& attempt,
                                            const Finding& finding);

/// Drops the mistakes that would give other answers than an attempt has. Of a large input, only the
/// first boards are tried.
void rule_out(std::vector<const Mistake*>& mistakes, const Problem& problem,
              const Attempt& attempt);

}  // namespace sweepkit
