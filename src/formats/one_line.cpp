#include "formats/one_line.h"

#include <algorithm>

#include "rows/lines.h"

namespace sweepkit {
namespace {

/// A spreadsheet adds commas, and quotes a cell that has one.
std::string_view without_wrapping(std::string_view line) {
    line = trimmed(line);
    line = line.substr(0, line.find_last_not_of(",;\t\"") + 1);
    return line.substr(std::min(line.find_first_not_of('"'), line.size()));
}

bool has_no_content(std::string_view line) {
    return line.empty() || line.starts_with('#') || line.starts_with("```");
}

}  // namespace

std::string_view peek_first_line(Text& text) {
    constexpr std::size_t kEnough = 512;
    for (std::string_view rest = text.peek(kEnough).substr(0, kEnough); !rest.empty();) {
        const std::size_t size = std::min(rest.find_first_of("\r\n"), rest.size() - 1) + 1;
        const std::string_view line = without_wrapping(rest.substr(0, size));
        if (!has_no_content(line)) return line;
        rest.remove_prefix(size);
    }
    return {};
}

WholeLine take_whole_line(Text& text) {
    constexpr std::size_t kLongest = 1 << 20;
    for (skip_empty_lines(text); !text.at_end(); skip_empty_lines(text)) {
        skip_gaps(text);
        std::string_view ahead;
        for (std::size_t size = 256;
             ahead = text.peek(size), ahead.size() >= size &&
                                          ahead.find_first_of("\r\n") == std::string_view::npos;
             size = 2 * ahead.size()) {
            if (ahead.size() > kLongest) text.fail(message(Code::kLinkTooLong));
        }
        WholeLine line{std::string(without_wrapping(ahead.substr(0, ahead.find_first_of("\r\n")))),
                       text.position()};
        text.take_line();
        if (!has_no_content(line.text)) return line;
    }
    return {{}, text.position()};
}

}  // namespace sweepkit
