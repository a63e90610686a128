#include "rows/spelling/labels.h"

#include <algorithm>
#include <span>

#include "support/digits.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

bool is_ascii_letter(char next) {
    return !is_digit(next) && digit_value(next) < 36;
}

bool is_series(std::span<const std::string_view> fields) {
    const std::optional<AxisLabel> first = fields.empty() ? std::nullopt : label_of(fields[0]);
    if (!first || !first->is_first()) return false;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const std::optional<AxisLabel> label = label_of(fields[i]);
        if (!label || fields[i].ends_with('.') || !label->is(*first, static_cast<std::int64_t>(i)))
            return false;
    }
    return true;
}

}  // namespace

std::optional<AxisLabel> label_of(std::string_view field) {
    AxisLabel label;
    if (field.size() > 4 && field.starts_with("**") && field.ends_with("**"))
        field = field.substr(2, field.size() - 4);  // Markdown's bold.
    if (field.size() > 1 &&
        (field.ends_with(':') || field.ends_with(')') || field.ends_with('.'))) {
        label.is_marked = !field.ends_with('.');  // A dot may be a fraction's.
        field.remove_suffix(1);
    }
    const std::size_t letters =
        std::find_if_not(field.begin(), field.end(), is_ascii_letter) - field.begin();
    if (letters == field.size()) {
        if (letters == 0 || letters > 2) return std::nullopt;
        for (const char letter : field) label.value = 26 * label.value + digit_value(letter) - 9;
        label.is_letter = true;
        return label;
    }
    field.remove_prefix(letters + static_cast<std::size_t>(letters > 0 && (field[letters] == '_' ||
                                                                           field[letters] == ' ')));
    const std::optional<std::int64_t> number = parse_number(field);
    if (!number || !lists::all_of(field, is_digit)) return std::nullopt;
    label.value = *number;
    label.is_marked |= letters > 0;
    return label;
}

std::size_t end_of_field(std::string_view line, std::size_t begin) {
    const std::size_t end = std::min(line.find_first_of(kGaps, begin), line.size());
    if (end - begin != 3 || lower_case(line.substr(begin, 4)) != "row ") return end;
    const std::size_t colon = line.find_first_not_of("0123456789", end + 1);
    return colon < line.size() && line[colon] == ':' ? colon + 1 : end;
}

std::vector<std::string_view> fields_of(std::string_view line) {
    std::vector<std::string_view> fields;
    for (std::size_t at = line.find_first_not_of(kGaps); at < line.size();) {
        const std::size_t end = end_of_field(line, at);
        fields.push_back(line.substr(at, end - at));
        at = line.find_first_not_of(kGaps, end);
    }
    return fields;
}

std::vector<std::string_view> column_labels_in(std::string_view line) {
    // This is what pandas calls an index that it once took for a column.
    constexpr std::string_view kUnnamed = "Unnamed: 0";
    if (line.starts_with(kUnnamed)) line.remove_prefix(kUnnamed.size());
    std::vector<std::string_view> fields = fields_of(line);
    if (fields.size() > 1 && !is_series(fields) && !parse_number(fields[0])) {
        fields.erase(fields.begin());
    } else if (fields.size() == 1 && !is_series(fields)) {
        const std::string_view joined = fields[0];
        fields.clear();
        for (std::size_t i = 0; i < joined.size(); ++i) fields.push_back(joined.substr(i, 1));
    }
    if (!is_series(fields)) fields.clear();
    return fields;
}

}  // namespace sweepkit
