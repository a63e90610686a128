// The table of the ways in which the cells of a row are set apart.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "rows/spelling/frame.h"
#include "rows/spelling/symbols.h"

namespace sweepkit {

struct Separator {
    enum class Split : std::uint8_t {
        kBySymbol,     ///< Gaps may come between, and are no cells.
        kByGaps,       ///< Any run of them.
        kByDelimiter,  ///< Each one, so that two enclose a blank cell.
        kByBracket,    ///< Each cell has its own, which may enclose a blank.
        kByColumn,     ///< Cells stand at even distances, blank ones too.
    };

    Split split;
    std::string_view gaps;
    bool decimal_commas = false;  ///< A comma between two digits is no gap.
    bool loose = false;           ///< Some cells of a row may be joined, and others apart.

    friend bool operator==(const Separator&, const Separator&) = default;
};

inline constexpr Separator kJoined{Separator::Split::kBySymbol, kGaps};
inline constexpr Separator kApart{Separator::Split::kByGaps, kGaps};
inline constexpr Separator kDecimalCommas{Separator::Split::kByGaps, kGaps, true};
inline constexpr Separator kSpoilers{Separator::Split::kBySymbol, " \t|`>!<", false, true};
inline constexpr Separator kBracketed{Separator::Split::kByBracket, " \t", false, true};
inline constexpr Separator kDelimited{Separator::Split::kByDelimiter, ",;\t|"};
inline constexpr Separator kInColumns{Separator::Split::kByColumn, " "};

/// Where blanks are cells: which of them are.
struct BlankCells {
    std::int64_t first = 0;   ///< In symbols, or with delimiters in cells.
    std::int64_t stride = 1;  ///< In symbols.
    std::int64_t count = 0;   ///< If it is not 0, blanks at the end are added or dropped to fit.
};

void split(std::string_view line, const Inside& inside, const Separator& separator,
           const Symbols& symbols, const BlankCells& blanks, std::vector<Token>& tokens);

/// Whether the line has both commas inside numbers and something else between them.
bool has_decimal_commas(std::string_view line);

/// Whether its cells are hidden as `||this||` or `>!this!<` is in a chat.
bool has_spoilers(std::string_view line);

/// Whether it has cells such as `[1][ ][*]`.
bool has_bracketed_cells(std::string_view line);

}  // namespace sweepkit
