// Lines that have something which is not in the alphabet.
#pragma once

#include <vector>

#include "rows/spelling/spelling.h"

namespace sweepkit {

/// Whether such a line is nearer to a row than to a title or a comment.
bool is_spoilt_row(const FoldedLine& line, const std::vector<Token>& tokens,
                   const Spelling& spelling, bool under_row);

/// Names the first such thing.
[[noreturn]] void fail_on_symbol(const Text& source, const FoldedLine& line,
                                 const std::vector<Token>& tokens, const Spelling& spelling);

}  // namespace sweepkit
