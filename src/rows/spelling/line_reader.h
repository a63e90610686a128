// Text as lines, with the rows of lists and those that share a line made lines of their own.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <string_view>

#include "io/text.h"
#include "rows/spelling/folded_line.h"

namespace sweepkit {

enum class Lists : std::uint8_t {
    kNone,     ///< Brackets mean nothing.
    kOfCells,  ///< The innermost lists are rows.
    kOfText,   ///< The strings are rows.
};

struct LineSyntax {
    RowsOf rows_of = RowsOf::kBoards;
    Lists lists = Lists::kNone;
    std::string_view row_end{};  ///< What parts the rows of a board that is all on one line.

    /// Whether rows come only as lines that are in_list().
    [[nodiscard]] bool has_rows_in_lists() const {
        return lists != Lists::kNone || !row_end.empty();
    }
};

/// Returns false at the end, and then gives the line only the place of that.
using NextLine = std::function<bool(FoldedLine& line)>;

/// This reader leaves out the `>` of a quotation. What is outside the lists is a line like any
/// other.
class LineReader {
  public:
    LineReader(Text& text, const LineSyntax& syntax, const Symbols& symbols)
        : text_(text), syntax_(syntax), symbols_(symbols) {}

    /// Reads a line as a NextLine does.
    bool next(FoldedLine& line);

  private:
    void take_line(FoldedLine& line);
    void read_line();
    bool enter_list();
    void read_whole_literal();
    void read_item_of_list();
    void add_end_of_list(TextPlace where);

    Text& text_;
    LineSyntax syntax_;
    const Symbols& symbols_;
    std::deque<FoldedLine> ready_;
    /// The bracket that ends a list of lists, whose items are read one at a time so that a large
    /// board streams.
    char closer_ = 0;
    bool has_shape_ = false;  // A size or another row has come, so a flat list is no whole board.
};

}  // namespace sweepkit
