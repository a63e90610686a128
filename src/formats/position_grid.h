// A position as rows in any spelling.
#pragma once

#include <cstdint>
#include <optional>

#include "io/text.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// `mines` replaces the count of a header, and helps to settle what a symbol means.
Position read_position_grid(Text& text, std::optional<std::int64_t> mines);

}  // namespace sweepkit
