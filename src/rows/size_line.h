// The numbers above a board: its side or size, perhaps its mines, or how many boards there are.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "io/text.h"
#include "rows/lines.h"
#include "support/message.h"

namespace sweepkit {

struct Size {
    std::int64_t rows = 0;
    std::int64_t cols = 0;
    TextPlace where{};
    std::optional<std::int64_t> mines{};
};

/// Takes a whole number of at least `least`. `what` names it in messages.
std::int64_t take_number(Text& text, const Message& what, std::int64_t least);

/// Reads a number that has gaps or line ends round it.
std::int64_t read_number(Text& text, const Message& what, std::int64_t least);

inline std::int64_t read_number(Text& text, Code what, std::int64_t least) {
    return read_number(text, message(what), least);
}

/// Fails if the size is past the limits of streaming.
void check_size(const Text& text, const Size& size);

/// Whether the line is `side`, `rows cols` or `rows cols mines`, and what lies below bears it out.
bool fits_as_size(const Line& line, Lines below);

/// Whether the next line is a count of boards, with the first one's size under it.
bool at_count_over_size(Text& text);

/// Whether the next line is the side of a square board.
bool at_side(Text& text);

/// Whether the next line gives a size, however badly, rather than a first row. Fails where it is
/// all there is, could be either, and no format was forced.
bool at_size_line(Text& text);

/// Takes a size in any of its forms, and the line's end unless the cells follow on the same line.
Size read_size(Text& text);

}  // namespace sweepkit
