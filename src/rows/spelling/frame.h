// What stands round the cells and is not one: headers, bullets, labels, bars, borders and rules.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "rows/spelling/labels.h"
#include "rows/spelling/symbols.h"

namespace sweepkit {

struct Frame {
    int header_lines = 0;                  ///< Above the first board: its size, and a count.
    std::optional<std::string> heading{};  ///< The line that names the columns.

    // What each row has, from the left.
    std::string bullet{};
    std::optional<AxisLabel> first_label{};
    int label_step = 1;
    std::string left{};
    std::string right{};
    bool labels_on_both_sides = false;

    bool is_border = false;        ///< Lines of the mark at the sides close the board in.
    SymbolId rule = kNoSymbol;     ///< Lines of nothing but this symbol are rules, and no rows.
    bool has_spacer_rows = false;  ///< A row of blanks next to a title or a sentence is no row.

    bool is_of_later_rows = false;  ///< The plain readers have had the start of the board.

    /// Whether a row shows where it begins, and so can be no header.
    [[nodiscard]] bool marks_rows() const {
        return !bullet.empty() || first_label || !left.empty() || !right.empty();
    }
};

/// The part of a line that is inside its frame.
struct Inside {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::optional<AxisLabel> label{};
    std::string_view missing{};  ///< A bullet or a mark of the frame that the line lacks.

    [[nodiscard]] std::string_view of(std::string_view line) const {
        return line.substr(begin, end - begin);
    }
};

Inside inside_of(std::string_view line, const Frame& frame);

/// Whether the line is empty, or has only what a spreadsheet leaves of an empty row.
inline bool is_gap_line(std::string_view line) {
    return line.find_first_not_of(" \t,;\"") == npos;
}

/// Whether the line is one to three whole numbers, as counts, sizes and coordinates are.
bool is_like_header(std::string_view line);

/// The numbers of a line such as `4x6`, which does not say which of them counts the rows.
std::optional<std::pair<std::int64_t, std::int64_t>> sides_in(std::string_view line);

/// Whether the line could be a rule, such as `+---+` or `|:-:|`. So could a row of dashes.
bool looks_like_rule(std::string_view line);

/// Whether the line is this mark over and over, perhaps with gaps.
bool is_run_of(std::string_view line, std::string_view mark);

/// Whether the line is a code fence, Python's prompt, or the `A =` that MATLAB prints over a
/// matrix.
bool is_of_program(std::string_view line);

/// Whether the line has the start or the end of a list of rows, beside whatever words.
bool has_part_of_list(std::string_view line);

/// Whether the line has words, which could not be cells even if one of them were spoilt.
bool is_prose(std::string_view line, const Symbols& symbols);

/// Whether a line may be a row in some spelling, whole or spoilt.
bool is_mostly_cells(std::string_view line, const Symbols& symbols);

}  // namespace sweepkit
