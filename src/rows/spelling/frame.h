// What stands round the cells and is not one: brackets, bars, rules and labels.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rows/spelling/labels.h"
#include "rows/spelling/line_reader.h"

namespace sweepkit {

struct Frame {
    Lists lists = Lists::kNone;
    bool bars = false;                       ///< Round the rows, or between the cells too.
    bool rules = false;                      ///< Other than under a title.
    std::optional<std::string> heading{};    ///< The line that names the columns.
    std::vector<std::string> captions{};     ///< Other lines that tell of the rows, such as `4x6`.
    std::optional<AxisLabel> first_label{};  ///< Of the rows.
    int label_step = 1;
    bool labels_on_both_sides = false;

    /// Whether a row shows where it begins, and so can be no header.
    [[nodiscard]] bool marks_rows() const { return lists != Lists::kNone || bars || first_label; }
};

/// The part of a line that is inside its labels and outer bars.
struct Inside {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::optional<AxisLabel> label{};
    bool after_bar = false;
};

Inside inside_of(std::string_view line, const Frame& frame);

/// Whether the line could be a rule, such as `+---+` or `|:-:|`. So could a row of dashes.
bool looks_like_rule(std::string_view line);

/// The same, but round rows that have bars, one mark over and over is a rule too.
bool looks_like_rule(std::string_view line, const Frame& frame);

/// What pandas prints under a table, such as `[4 rows x 6 columns]`.
bool is_footer(std::string_view line);

}  // namespace sweepkit
