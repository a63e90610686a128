// The rows of a position: hints, and a game's own letters for covered and flagged cells.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "io/text.h"
#include "rows/size_line.h"
#include "support/message.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

struct PositionLetters {
    std::string_view covered;
    std::string_view flagged;
    Phrase expected;  ///< For messages.
};

/// Takes empty lines, comments and titles, but nothing that could be a row in the wrong letters.
void skip_prose(Text& text, const PositionLetters& letters);

/// With no size, the rows go on to the end of the input or to an empty line.
Position read_position_rows(Text& text, const std::optional<Size>& size, std::int64_t mines,
                            const PositionLetters& letters);

/// Fails unless only comments are left.
void end_position(Text& text, const Position& position, const PositionLetters& letters);

}  // namespace sweepkit
