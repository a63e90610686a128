// The plain reader of a row of text: a character at a time, with every tolerance and message.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "io/text.h"
#include "rows/row.h"
#include "simd/kernels.h"

namespace sweepkit {

/// Which characters are cells. Digits, `*`, `x` and `X` always are.
enum class PlainCells : std::uint8_t {
    kMatrix,      ///< No safe symbol.
    kGrid,        ///< `.`, `?` and `_`.
    kUnderscore,  ///< `_`, and spaces mean nothing.
};

class RowScanner {
  public:
    RowScanner(Text& text, PlainCells plain_cells) : text_(text), plain_cells_(plain_cells) {}

    /// Forgets the last board's layout.
    void begin_board(bool sized);

    /// Reads up to `most` cells. Returns false at the line's end, which it takes, and true before a
    /// further cell, where the next call goes on.
    bool scan(Row& row, std::int64_t most);

    /// Just past the last cell read.
    [[nodiscard]] TextPlace after_cells() const { return after_cells_; }

    /// Whether the board has commas, semicolons or tabs between cells.
    [[nodiscard]] bool from_spreadsheet() const { return from_spreadsheet_; }

    /// The spacing and symbols of the row just read, if a RowPattern can express them.
    [[nodiscard]] std::optional<RowPattern> pattern(const Row& row) const;

  private:
    void take_gap(Char next);
    void take_cell(Row& row, Char next);
    void check_symbol(char32_t code);
    void check_spacing(const Row& row);

    Text& text_;
    PlainCells plain_cells_;
    char mine_ = '*';  // The last of each kind.
    char safe_ = 0;

    // The members below describe the board.
    std::int64_t may_be_title_ = 0;  // The board's first line, unless a size came before that.
    std::optional<int> indent_;      // Empty spreadsheet columns before it.
    bool from_spreadsheet_ = false;
    bool has_zeros_ = false;
    bool has_safe_symbols_ = false;

    // The members below describe the line.
    std::int64_t line_cells_ = 0;
    bool separated_ = false;
    char separator_ = 0;
    char32_t row_delimiter_ = 0;
    TextPlace after_cells_;

    // The members below describe what came since the last cell.
    bool apart_ = false;
    int delimiters_ = 0;
    char32_t delimiter_ = 0;  // The last of those.
    std::string gap_;
    std::string ending_;
};

}  // namespace sweepkit
