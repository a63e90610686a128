// The 3BV of rows of bits that are not in a Board.
#pragma once

#include <cstdint>

#include "board/bits.h"
#include "sweepkit/measure/measure.h"

namespace sweepkit {

/// Takes at least one row and column, as Board stores them, on the calling thread.
BbbvParts parts_of_bits(const Word* mines, std::int64_t rows, std::int64_t cols);

}  // namespace sweepkit
