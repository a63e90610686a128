// Formats that are a line of text, such as a game's ID.
#pragma once

#include <string>
#include <string_view>

#include "io/text.h"

namespace sweepkit {

/// The start of the first line that is not empty, a `#` comment or a code fence. It takes nothing,
/// and is quick, as every text input is asked.
std::string_view peek_first_line(Text& text);

struct WholeLine {
    std::string text;  ///< Without the spaces round it. It is empty at the end of the input.
    TextPlace where;

    [[nodiscard]] TextPlace place_of(std::size_t offset) const {
        return {where.line, where.column + static_cast<std::int64_t>(offset)};
    }
};

/// Takes all up to the end of such a line.
WholeLine take_whole_line(Text& text);

}  // namespace sweepkit
