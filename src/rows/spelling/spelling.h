// How an input writes its rows: a frame, a separator and an alphabet, in any combination.
//
// The readers of boards and positions know one plain spelling. Any other is recognised from the
// start of the input, and then respelled as plain text while they read.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/text.h"
#include "rows/spelling/frame.h"
#include "rows/spelling/separators.h"
#include "rows/spelling/symbols.h"

namespace sweepkit {

enum class RowsOf : std::uint8_t { kBoards, kPosition };

/// A symbol of a position that has two meanings. Only the whole position tells which.
struct DoubtfulSymbol {
    std::string text;
    TextPlace where;
    char letter;                   ///< That stands for it in the plain text.
    std::array<char, 2> meanings;  ///< The likelier first.
};

struct Alphabet {
    /// The plain cell for each symbol, or 0 for one that the input must not have.
    std::array<char, kSymbolCount> cells{};
    std::vector<DoubtfulSymbol> doubts;
    bool has_hash_mines = false;
    bool has_dashes = false;   ///< Some were seen as cells, so a line of them may be no rule.
    std::int64_t longest = 1;  ///< Of the symbols that were seen, in characters.
};

struct Spelling {
    RowsOf rows_of;
    Symbols symbols;
    Frame frame{};
    Separator separator = kJoined;
    BlankCells blanks{};
    Alphabet alphabet{};
    std::int64_t width = 0;               ///< Of the first board.
    std::int64_t header_ends = 0;         ///< The last line of numbers above that board, or 0.
    bool lists_mines = false;             ///< The rows of its lists are coordinates.
    std::optional<std::int64_t> mines{};  ///< The count that an object gives.
    /// The plain readers may take the rows without complaint, and give another board.
    bool passes_for_plain = false;
    /// Set where the rows have two readings, which the user must choose between.
    std::optional<Error> question{};

    [[nodiscard]] bool has_blank_cells() const {
        return separator == kDelimited || separator == kInColumns || separator == kBracketed;
    }
    [[nodiscard]] bool may_have_blanks() const { return has_blank_cells() || question; }
    [[nodiscard]] bool marks_rows() const { return frame.marks_rows() || separator.loose; }

    Inside split(std::string_view line, std::vector<Token>& tokens) const {
        const Inside inside = inside_of(line, frame);
        sweepkit::split(line, inside, separator, symbols, blanks, tokens);
        return inside;
    }
};

/// Whether a line may be a row in some spelling, whole or spoilt.
bool is_mostly_cells(std::string_view line, const Symbols& symbols);

/// Looks ahead and takes nothing. Returns nothing for the plain spelling, and for text without
/// rows.
std::optional<Spelling> recognise_spelling(Text& text, RowsOf rows_of, std::size_t lookahead);

/// From here on the text reads as plain rows, at their own lines and columns. Throws the question,
/// if the spelling has one.
void respell(Text& text, const Spelling& spelling);

}  // namespace sweepkit
