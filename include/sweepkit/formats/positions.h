// Reading positions.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "sweepkit/io/input.h"
#include "sweepkit/screenshot/screenshot.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

struct PositionOptions {
    /// This count replaces the input's own.
    std::optional<std::int64_t> mines{};
    /// A replay needs it, and nothing else takes it.
    std::optional<double> at_seconds{};
    /// Hears what was read where the input is a picture, which may have warnings.
    std::function<void(const Screenshot&)> hear_screenshot{};
};

/// Reads rows in any spelling, a `mine` file, the [view] of a `board` file, an `analysis=` link of
/// JSMinesweeper, a puzz.link address, Janko's text, a game of Tatham's, a replay, or a screenshot,
/// whose doubtful cells are covered.
[[nodiscard]] Position read_position(const Input& input, const PositionOptions& options = {});

/// A row a line: digits, `?` for a covered cell, `F` for a flag, `*` for a known mine and `S` for a
/// safe cell that shows no hint.
[[nodiscard]] std::string write_position(const Position& position);

/// A puzz.link address, which has no mine count and no flags. Throws Error for a known mine.
[[nodiscard]] std::string to_puzzlink(const Position& position);

}  // namespace sweepkit
