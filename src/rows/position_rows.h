// The rows of a position: hints, and a game's own letters for covered and flagged cells.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/text.h"
#include "rows/size_line.h"
#include "support/message.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

struct PositionLetters {
    std::string_view covered;
    std::string_view flagged;
    Code expected;              ///< For messages.
    std::string_view others{};  ///< ASCII letters that are cells too, and are left as they are.
};

/// A position as the letters of the plain grid: digits, `?`, `F` and any others.
struct PositionRows {
    std::int64_t cols = 0;
    std::string cells;

    [[nodiscard]] std::int64_t rows() const { return std::ssize(cells) / cols; }
    /// Of the symbols that are no hint, flag or covered cell, only `*` for a known mine and `S` for
    /// a safe cell may be left.
    [[nodiscard]] Position position(std::optional<std::int64_t> mines) const;
};

/// A letter for each value of a Position's cell, from Position::kSafe up.
inline constexpr std::string_view kPositionCells = "S*F?012345678";

/// Takes empty lines, comments and titles, but nothing that could be a row in the wrong letters.
void skip_prose(Text& text, const PositionLetters& letters);

/// With no size, the rows go on to the end of the input or to an empty line.
PositionRows read_position_rows(Text& text, const std::optional<Size>& size,
                                const PositionLetters& letters);

/// Fails unless only comments are left.
void end_position(Text& text, std::int64_t rows, const PositionLetters& letters);

}  // namespace sweepkit
