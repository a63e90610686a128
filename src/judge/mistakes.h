// The mistakes that real solutions make, and the answers that each would give.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "judge/problems.h"

namespace sweepkit {

struct Mistake;

/// The known mistakes for this problem's kind of answer, the commonest first.
std::vector<const Mistake*> known_mistakes(const Problem& problem);

Code phrase_of(const Mistake& mistake);

/// Whether a program with this mistake alone gives `answer` for one of an input's boards. The
/// answer is the 3BV's digits, or the symbols of all the cells with nothing between them.
bool would_answer(const Mistake& mistake, const Problem& problem, const Boards& boards,
                  std::size_t index, std::string_view answer);

}  // namespace sweepkit
