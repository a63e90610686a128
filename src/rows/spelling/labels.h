// The numbers and letters that people put beside rows and above columns.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "support/digits.h"

namespace sweepkit {

/// What sets fields apart in a folded line.
inline constexpr std::string_view kGaps = " \t,;|\"'";

struct AxisLabel {
    std::int64_t value = 0;  ///< A is 1.
    bool is_letter = false;
    /// The label has more than a number or a letter, as `3:` and `r3` have.
    bool is_marked = false;

    /// Whether a series may begin here.
    [[nodiscard]] bool is_first() const { return value <= 1; }
    /// Long series often show only their last digits.
    [[nodiscard]] bool is(const AxisLabel& first, std::int64_t steps) const {
        const std::int64_t due = first.value + steps;
        return is_letter == first.is_letter && (value == due || (!is_letter && value == due % 10));
    }
};

std::optional<AxisLabel> label_of(std::string_view field);

/// A label such as `Row 3:` is one field.
std::size_t end_of_field(std::string_view line, std::size_t begin);

/// What stands between the gaps and bars of a line.
std::vector<std::string_view> fields_of(std::string_view line);

/// The labels of a line that counts columns, apart or joined, or else none. A heading of the rows'
/// labels may come first, and is left out.
std::vector<std::string_view> column_labels_in(std::string_view line);

}  // namespace sweepkit
