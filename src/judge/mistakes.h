// The mistakes that real solutions make, and the answers that each would give.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "judge/problems.h"

namespace sweepkit {

struct Mistake;

/// The known mistakes for this problem's kind of answer, the commonest first. The typos in a table
/// of directions are hundreds, so they are left out for a large board.
std::vector<const Mistake*> known_mistakes(const Problem& problem, const Board& board);

/// Several mistakes may have one phrase, where they differ only in how a program is written.
Code phrase_of(const Mistake& mistake);
/// Gives each phrase once. Some typo fits almost any small board, so a typo is named only if no
/// other phrase fits.
std::vector<Message> phrases_of(const std::vector<const Mistake*>& mistakes);

/// Whether a program with this mistake alone gives `answer` for one of an input's boards. The
/// answer is the 3BV's digits, or the symbols of all the cells with nothing between them.
bool would_answer(const Mistake& mistake, const Problem& problem, const Boards& boards,
                  std::size_t index, std::string_view answer);

}  // namespace sweepkit
