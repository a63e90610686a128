// Writes rows of cells in a random frame, separator and alphabet, without the library's help.
#pragma once

#include <string>
#include <vector>

#include "helpers.h"

namespace sweepkit::test {

using Strings = std::vector<std::string>;
using Cells = std::vector<Strings>;

/// Each part has `before` and `after` round it.
std::string join(const Strings& parts, const std::string& between, const std::string& before = "",
                 const std::string& after = "");
std::string repeated(const std::string& part, std::size_t count);
/// From `0`, `1` or `A`. Where the letters would run out, they are from `1`.
Strings labels(std::size_t count, char first);

/// After a few clicks and flags.
Position played_at_random(const Board& board, Random& random);

/// The board in a random alphabet, as its layout or as its hints. With `blanks`, a zero or a safe
/// cell is a space.
Cells spell_cells(const Board& board, Random& random, bool blanks = false);

/// The same for a position, in symbols that have one meaning each.
Cells spell_cells(const Position& position, Random& random);

/// The cells in a random frame, with a separator that suits them and perhaps a header.
std::string frame_cells(const Cells& cells, std::int64_t mines, Random& random);

/// The text with one character, which is no line end, replaced by another or by none.
std::string spoil(std::string text, const std::string& stray, Random& random);

}  // namespace sweepkit::test
