// Rows that are written just as those above them, which need no more thought than a table takes.
// It learns from the rows that the RowFinder has judged, and leaves any other line to that.
#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>

#include "rows/cell_table.h"
#include "rows/spelling/spelling.h"

namespace sweepkit {

class LikeRows {
  public:
    /// Whether a row's meaning under the spelling rests on its own bytes alone.
    static bool suits(const Spelling& spelling);

    /// `written` is the row's line as it was, with its end. Its cells begin in these columns, of
    /// which there is one more for the end of the last.
    void learn(std::string_view written, std::span<const std::int64_t> columns,
               std::string_view cells);

    /// How many bytes read() may need to see.
    [[nodiscard]] std::size_t longest_line() const;
    /// Returns the length of the line that the text begins with, or 0 unless it is such a row. The
    /// text has kByteSlack after it.
    std::size_t read(std::string_view text);

    /// Those of the row that was read last.
    [[nodiscard]] const std::string& cells() const { return cells_; }
    /// Adds their places, and that of their end, as the items from `first` on.
    void add_places(std::int64_t line, std::int64_t first, PlaceMap& places) const;

  private:
    /// The last cell of a row, with the rest of the line.
    struct Tail {
        char cell;
        std::int64_t width;  ///< Up to the end of the cells, in columns.
    };

    std::string head_;  // What comes before the first cell.
    std::int64_t first_column_ = 0;
    CellTable table_;
    std::array<std::int64_t, 128> widths_{};  // By plain cell, in columns.
    std::int64_t even_width_ = 0;             // That of every cell, or 0.
    std::map<std::string, Tail, std::less<>> tails_;
    std::int64_t tail_width_ = 0;
    std::string cells_;
};

}  // namespace sweepkit
