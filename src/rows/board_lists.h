// The two ways in which boards of text follow one another.
#pragma once

#include <cstdint>
#include <functional>

#include "io/text.h"
#include "rows/board_sink.h"
#include "rows/row_reader.h"

namespace sweepkit {

/// Reads boards that each have a `rows cols` line, or that have none and stand an empty line apart.
void read_board_list(Text& text, BoardSink& sink, Alphabet alphabet);

/// Whether the `0 0` that ends a UVa file is next. If so it takes it and checks that the input
/// ends.
bool take_closing_zeros(Text& text);

/// Reads a count and that many boards. `next_size` takes whatever comes before a board's rows.
void read_counted_boards(Text& text, BoardSink& sink, Alphabet alphabet,
                         const std::function<Size()>& next_size);

}  // namespace sweepkit
