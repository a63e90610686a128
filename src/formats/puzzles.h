// The formats of pencil puzzles, which hold a position and no layout.
#pragma once

#include <string_view>

#include "io/text.h"
#include "rows/board_sink.h"

namespace sweepkit {

bool is_puzzlink(std::string_view line);

/// Whether the text is Janko's with a hole in it. Without one it is a grid like any other. The same
/// symbols can be a game's, with `-` for a zero and `#` for a covered cell, which is left to the
/// grid.
bool is_janko_with_holes(Text& text);

/// Stands for the reader of boards in these formats.
[[noreturn]] inline void refuse_position(Text& text, BoardSink& /*sink*/) {
    text.fail(message(Code::kPositionNotBoard));
}

}  // namespace sweepkit
