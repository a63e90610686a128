// Text with its look-alikes of ASCII made ASCII, so that frames and separators have one form each.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "io/text.h"
#include "rows/spelling/symbols.h"

namespace sweepkit {

/// Full-width forms become ASCII, and box drawing `|`, `=` or `+`. Invisible characters go, and so
/// do those that make a keycap or an emoji of the one before.
std::string folded(std::string_view text);

/// A cell as it was written, by the bytes of its line.
struct Token {
    std::uint32_t begin;
    std::uint32_t end;
    SymbolId symbol;
};

enum class RowsOf : std::uint8_t { kBoards, kPosition };

struct FoldedLine {
    enum class Kind : std::uint8_t {
        kLine,
        kListOfCells,  ///< With a comma between each two.
        kTextInList,
        kSize,  ///< `rows cols` and perhaps the mines, from an object's keys. `cols` may be 0.
                ///< A comma after `rows` says that no coordinates follow.
        kEndOfList,
    };

    Kind kind = Kind::kLine;
    std::string text;
    PlaceMap places;       ///< The place of each byte, and of the end.
    bool changed = false;  ///< More was folded than gaps.

    void reset(Kind new_kind);
    /// Adds bytes that all stand for what is at `where`.
    void add(std::string_view bytes, TextPlace where);
    /// Adds a cell to what is then a list of cells.
    void add_cell(std::string_view cell, TextPlace where);
    /// Moves the next character here. Fails if the line is past the limits.
    void take_char(Text& from);
    /// Makes this the rest of the text's line, and takes the line's end too.
    void take_line(Text& from);
    void end_at(TextPlace where) { places.add_stretch(std::ssize(text), where, 0); }

    /// The bytes from `begin` to `end`, as a line of their own.
    [[nodiscard]] FoldedLine part(std::size_t begin, std::size_t end) const;
    [[nodiscard]] std::string_view text_of(const Token& token) const {
        return std::string_view(text).substr(token.begin, token.end - token.begin);
    }
    [[nodiscard]] bool in_list() const {
        return kind == Kind::kListOfCells || kind == Kind::kTextInList;
    }
};

/// The next character as it folds: ASCII, 0 for one that goes, or else its own code.
char32_t peek_folded(Text& text);

}  // namespace sweepkit
