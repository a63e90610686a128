#include "rows/spelling/frame.h"

#include <algorithm>

#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

/// Narrows `inside` to what lies between its labels, each with the delimiter that sets it apart.
void leave_out_labels(std::string_view line, bool both_sides, Inside& inside) {
    const std::size_t begin = std::min(line.find_first_not_of(kGaps), line.size());
    const std::size_t end = end_of_field(line, begin);
    const std::string_view label = line.substr(begin, end - begin);
    inside.label = label_of(label);
    if (!inside.label) return;
    inside.begin = end;
    const std::size_t next = line.find_first_not_of(" \"'", end);
    if (next != npos && std::string_view(",;\t").find(line[next]) != npos) inside.begin = next + 1;
    if (!both_sides) return;

    const std::string_view rest = line.substr(0, line.find_last_not_of(kGaps) + 1);
    const std::size_t last = rest.find_last_of(kGaps) + 1;
    if (last > inside.begin && rest.substr(last) == label) {
        inside.end = last;
    } else {
        inside.label.reset();
    }
}

}  // namespace

Inside inside_of(std::string_view line, const Frame& frame) {
    Inside inside{0, line.size()};
    if (frame.first_label) leave_out_labels(line, frame.labels_on_both_sides, inside);
    if (!frame.bars) return inside;
    const std::size_t first = line.find_first_not_of(' ', inside.begin);
    inside.after_bar = first < inside.end && line[first] == '|';
    if (inside.after_bar) inside.begin = first + 1;
    const std::size_t last = line.substr(0, inside.end).find_last_not_of(" \t");
    if (last != npos && last >= inside.begin && line[last] == '|') inside.end = last;
    return inside;
}

bool looks_like_rule(std::string_view line) {
    return line.find_first_not_of("-=+|: \t") == npos && line.find("||") == npos &&
           line.find_first_of("-=") != npos && std::ssize(line) - lists::count(line, ' ') >= 3;
}

bool looks_like_rule(std::string_view line, const Frame& frame) {
    if (looks_like_rule(line)) return true;
    line = trimmed(line);
    const auto is_drawn = [](char next) { return next != '|' && digit_value(next) >= 36; };
    if (!frame.bars || length_of(line) < 3 || line.starts_with('`') ||
        !lists::all_of(line, is_drawn))
        return false;
    // Its corners may differ.
    const std::string_view middle = line.substr(first_char(line).size);
    const std::string_view mark = middle.substr(0, first_char(middle).size);
    std::int64_t marks = 0;
    while (middle.substr(marks * mark.size()).starts_with(mark)) ++marks;
    return marks + 2 >= length_of(line);
}

bool is_footer(std::string_view line) {
    line = trimmed(line);
    return line.starts_with('[') && line.ends_with(" columns]");
}

}  // namespace sweepkit
