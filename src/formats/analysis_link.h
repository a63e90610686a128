// The `analysis=` of a JSMinesweeper link: a position, as runs of cells in base 62.
#pragma once

#include <string_view>

#include "io/text.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// `where` is the place of `data` in the text.
Position decode_analysis(const Text& text, std::string_view data, TextPlace where);

}  // namespace sweepkit
