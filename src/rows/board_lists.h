// The ways in which boards of text follow one another.
#pragma once

#include <cstdint>
#include <functional>

#include "io/text.h"
#include "rows/board_sink.h"
#include "rows/row_reader.h"

namespace sweepkit {

/// Reads boards that each have a size line, perhaps under their count, or that have none and stand
/// an empty line apart.
void read_board_list(Text& text, BoardSink& sink, PlainCells plain_cells);

/// Whether the `0 0` that ends a UVa file is next. If so it takes it and checks that the input
/// ends.
bool take_closing_zeros(Text& text);

using ReadOneBoard = std::function<void(RowReader& reader, bool last)>;

/// Reads a count and that many boards, which have such `sizes` above them if any.
void read_counted_boards(Text& text, BoardSink& sink, PlainCells plain_cells,
                         std::optional<SizeLine> sizes, const ReadOneBoard& read_one);

}  // namespace sweepkit
