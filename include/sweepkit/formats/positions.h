// Reading positions.
#pragma once

#include <cstdint>
#include <optional>

#include "sweepkit/io/input.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

struct PositionOptions {
    /// A grid needs it. For any other input it replaces that input's own count.
    std::optional<std::int64_t> mines{};
    /// A replay needs it, and nothing else takes it.
    std::optional<double> at_seconds{};
};

/// Reads a `mine` file, the [view] of a `board` file, a `grid` of hints with `?` or `H` for covered
/// and `F` for flagged cells, or a replay.
[[nodiscard]] Position read_position(const Input& input, const PositionOptions& options = {});

}  // namespace sweepkit
