// A board as the coordinates of its mines: under its size, a row and a column a line.
#pragma once

#include "io/text.h"
#include "rows/board_sink.h"
#include "rows/lines.h"
#include "rows/size_line.h"

namespace sweepkit {

/// Whether these lines, which follow the size, are such a list. Fails where they are rows as well.
bool is_mine_list(const Text& text, const Size& size, Lines lines);

/// The caller ends the sink's board.
void read_mine_list(Text& text, BoardSink& sink, const Size& size);

}  // namespace sweepkit
