#include "rows/spelling/object_keys.h"

#include <array>
#include <optional>

#include "support/digits.h"
#include "support/format.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

constexpr std::size_t kLongestValue = 64;

enum Figure : std::uint8_t { kRows, kCols, kMines, kHeight, kWidth, kFigures };

/// In lower case and without underscores, as keys are compared.
constexpr std::array<std::string_view, kFigures> kKeys{
    " rows nrows numrows rowcount ", " cols columns ncols ncolumns numcols numcolumns colcount ",
    " mines nmines nummines minecount totalmines bombs ", " height ", " width "};

std::string key_before(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(" \"'") + 1);
    std::string key = lower_case(text.substr(text.find_last_of(" \t\r\n\"',") + 1));
    std::erase(key, '_');
    return ' ' + key + ' ';
}

using Values = std::array<std::optional<std::int64_t>, kFigures>;

/// None, for an object that has no list and so no board.
Values figures_in(std::string_view text) {
    Values figures;
    bool has_list = false;
    int depth = 0;
    for (std::size_t at = 0; at < text.size() && depth >= 0; ++at) {
        depth += static_cast<int>(text[at] == '{') - static_cast<int>(text[at] == '}');
        if (depth != 0) continue;
        has_list |= text[at] == '[';
        const std::size_t end = text[at] == ':'
                                    ? text.substr(0, at + kLongestValue).find_first_of(",}[", at)
                                    : std::string_view::npos;
        if (end == std::string_view::npos) continue;
        const std::string key =
            key_before(text.substr(at - std::min(at, kLongestValue), std::min(at, kLongestValue)));
        for (std::size_t figure = 0; figure < kFigures; ++figure) {
            if (kKeys[figure].find(key) != std::string_view::npos && !figures[figure])
                figures[figure] = parse_number(trimmed(text.substr(at + 1, end - at - 1)));
        }
    }
    return has_list ? figures : Values();
}

}  // namespace

std::optional<std::int64_t> mines_in_object(std::string_view text) {
    return figures_in(text)[kMines];
}

std::string size_in_object(std::string_view text) {
    const Values figures = figures_in(text);
    const bool by_rows = figures[kRows] && figures[kCols];
    const auto rows = figures[by_rows ? kRows : kHeight];
    const auto cols = figures[by_rows ? kCols : kWidth];
    if (!rows || !cols) return {};
    const std::string size = str_format("{}{}{}", *rows, by_rows ? ' ' : ',', *cols);
    return figures[kMines] ? str_format("{} {}", size, *figures[kMines]) : size;
}

bool begins_words(std::string_view text) {
    text = text.substr(1, text.find(text[0], 1) - 1);
    return text.find_first_of(":\\") == std::string_view::npos &&
           text.find_first_of("abcdegijklmnpqrstuvwyz") != std::string_view::npos;
}

bool begins_rows(std::string_view text) {
    const std::size_t line_end = text.substr(0, text.find(text[0], 1)).find("\\n");
    return line_end != std::string_view::npos && !begins_words(text.substr(0, line_end));
}

}  // namespace sweepkit
