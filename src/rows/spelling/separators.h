// The ways in which the cells of a row are set apart.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "rows/spelling/folded_line.h"
#include "rows/spelling/frame.h"

namespace sweepkit {

/// Short rows are filled up with blanks, which a few bytes must not make many of.
inline constexpr std::int64_t kWidestFilledRow = 4096;

struct Separator {
    enum class Kind : std::uint8_t {
        kNone,       ///< The cells are joined.
        kSpaces,     ///< Any run of them.
        kDelimiter,  ///< Each one, so that two enclose a blank.
        kSpoilers,   ///< Each cell is hidden, as `||this||` or `>!this!<` is in a chat.
        kBrackets,   ///< Each cell has its own, which may enclose a blank.
        kColumns,    ///< Cells stand at even distances, blank ones too.
    };

    Kind kind = Kind::kNone;
    char delimiter = ',';

    // Where blanks are cells, and not spacing.
    bool has_blank_cells = false;
    std::int64_t first = 0;     ///< The column of the first cell, in symbols.
    bool counts_frame = false;  ///< Columns count from the start of the line, as a heading's do.
    std::int64_t stride = 1;    ///< From one cell to the next, in symbols.
    std::int64_t width = 0;     ///< If it is not 0, blanks at the end are added or dropped to fit.
    bool has_empty_rows = false;  ///< An empty line is a row of blanks, and no gap between boards.
};

void split(std::string_view line, const Inside& inside, const Separator& separator,
           const Symbols& symbols, std::vector<Token>& tokens);

}  // namespace sweepkit
