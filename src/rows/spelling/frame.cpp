#include "rows/spelling/frame.h"

#include <algorithm>
#include <array>
#include <set>

#include "rows/chars.h"
#include "rows/spelling/folded_line.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

constexpr std::string_view kDelimiters = ",;\t";

/// Narrows `inside` to what lies between its labels, each with the gap that sets it apart.
void leave_out_labels(std::string_view line, bool both_sides, Inside& inside) {
    const std::size_t begin = std::min(line.find_first_not_of(kGaps, inside.begin), line.size());
    const std::size_t end = end_of_field(line, begin);
    const std::string_view label = line.substr(begin, end - begin);
    inside.label = label_of(label);
    if (!inside.label) return;
    const std::size_t next = line.find_first_not_of(" \"'", end);
    inside.begin = end + static_cast<std::size_t>(line.substr(end).starts_with(' '));
    if (next != npos && kDelimiters.find(line[next]) != npos) inside.begin = next + 1;
    if (!both_sides) return;

    const std::string_view rest = line.substr(0, line.find_last_not_of(kGaps) + 1);
    const std::size_t last = rest.find_last_of(kGaps) + 1;
    if (last > inside.begin && rest.substr(last) == label) {
        inside.end = last - static_cast<std::size_t>(line[last - 1] != '|');
    } else {
        inside.label.reset();
    }
}

/// A border that is made of cells has a delimiter beside it, as they have.
void leave_out_sides(std::string_view line, const Frame& frame, Inside& inside) {
    const auto is_delimiter = [&](std::size_t at) {
        return frame.is_border && inside.begin < inside.end && kDelimiters.find(line[at]) != npos;
    };
    if (!frame.left.empty()) {
        const std::size_t first = std::min(line.find_first_not_of(" \t", inside.begin), inside.end);
        if (line.substr(first, inside.end - first).starts_with(frame.left)) {
            inside.begin = first + frame.left.size();
            if (is_delimiter(inside.begin)) ++inside.begin;
        } else {
            inside.missing = frame.left;
        }
    }
    if (frame.right.empty()) return;
    std::string_view rest = inside.of(line);
    rest = rest.substr(0, rest.find_last_not_of(" \t,;") + 1);
    if (rest.ends_with(frame.right)) {
        inside.end = inside.begin + rest.size() - frame.right.size();
        if (is_delimiter(inside.end - 1)) --inside.end;
    } else {
        inside.missing = frame.right;
    }
}

/// What a line has besides gaps and brackets, in symbols.
struct Mix {
    std::int64_t symbols = 0;
    std::int64_t unknown = 0;
    /// The letters among the unknown symbols. An ideograph is a word, and counts as three.
    std::int64_t letters = 0;
    std::set<char32_t> kinds;  ///< The distinct ones among those letters.
    int word_cells = 0;        ///< Fields such as False.
    int other_fields = 0;
};

Mix mix_of(std::string_view line, const Symbols& symbols) {
    constexpr std::string_view kGapsAndBrackets = " \t,;/|\"'[](){}";
    Mix mix;
    for (std::size_t at = 0; at = line.find_first_not_of(kGapsAndBrackets, at), at != npos;) {
        std::string_view field = line.substr(at, line.find_first_of(kGapsAndBrackets, at) - at);
        at += field.size();
        constexpr std::size_t kShortestWord = 4;
        const bool is_symbol = symbols.find(field) != kNoSymbol;
        mix.word_cells +=
            static_cast<int>(is_symbol && field.size() >= kShortestWord && is_letter(field[1]));
        mix.other_fields += static_cast<int>(!is_symbol);
        while (!field.empty()) {
            const std::size_t size =
                symbols.find(field) != kNoSymbol ? field.size() : symbols.first_size(field);
            const char32_t code = first_char(field).code;
            const bool is_unknown = symbols.find(field.substr(0, size)) == kNoSymbol;
            field.remove_prefix(size);
            ++mix.symbols;
            mix.unknown += static_cast<int>(is_unknown);
            if (!is_unknown || !is_letter(code)) continue;
            mix.letters += is_ideograph(code) || code == Char::kBroken ? 3 : 1;
            mix.kinds.insert(code);
        }
    }
    return mix;
}

}  // namespace

Inside inside_of(std::string_view line, const Frame& frame) {
    Inside inside{0, line.size()};
    if (!frame.bullet.empty()) {
        const std::size_t first = std::min(line.find_first_not_of(' '), line.size());
        if (line.substr(first).starts_with(frame.bullet + ' ')) {
            inside.begin = first + frame.bullet.size() + 1;
        } else {
            inside.missing = frame.bullet;
        }
    }
    if (frame.first_label) leave_out_labels(line, frame.labels_on_both_sides, inside);
    leave_out_sides(line, frame, inside);
    return inside;
}

bool is_like_header(std::string_view line) {
    constexpr std::size_t kLongest = 256;
    if (line.size() > kLongest || line.find_first_not_of("0123456789 \t,;\"") != npos) return false;
    const std::size_t fields = fields_of(line).size();
    return fields >= 1 && fields <= 3;
}

std::optional<std::pair<std::int64_t, std::int64_t>> sides_in(std::string_view line) {
    for (const std::string_view cross : {"x", "X", "×"}) {
        const std::size_t at = line.find(cross);
        if (at == npos) continue;
        const auto one = parse_number(trimmed(line.substr(0, at)));
        const auto other = parse_number(trimmed(line.substr(at + cross.size())));
        if (one > 0 && other > 0) return std::pair(*one, *other);
    }
    return std::nullopt;
}

bool looks_like_rule(std::string_view line) {
    return line.find_first_not_of("-=+|: \t") == npos && line.find("||") == npos &&
           line.find_first_of("-=") != npos;
}

bool is_run_of(std::string_view line, std::string_view mark) {
    std::size_t at = line.find_first_not_of(kGaps);
    if (at == npos || mark.empty()) return false;
    while (at != npos && line.substr(at).starts_with(mark))
        at = line.find_first_not_of(kGaps, at + mark.size());
    return at == npos;
}

bool is_of_program(std::string_view line) {
    line = trimmed(line);
    const bool names_variable =
        line.ends_with(" =") && is_letter(line[0]) && line.find(' ') == line.size() - 2;
    return names_variable || line.starts_with("```") || line.starts_with(">>> ");
}

bool has_part_of_list(std::string_view line) {
    return lists::any_of(std::array{"[[", "]]", "[\"", "['", "\"]", "']"},
                         [&](const char* part) { return line.find(part) != npos; });
}

bool is_prose(std::string_view line, const Symbols& symbols) {
    if (is_of_program(line)) return true;
    const Mix mix = mix_of(line, symbols);
    if (mix.word_cells > 0 && mix.other_fields <= 1) return false;
    return mix.kinds.size() >= 3 ||
           ((mix.kinds.size() == 2 || mix.letters > 3 * std::ssize(mix.kinds)) &&
            3 * mix.letters >= mix.symbols);
}

bool is_mostly_cells(std::string_view line, const Symbols& symbols) {
    const std::string text = folded(line);
    if (looks_like_rule(text) || text.starts_with("# ") || is_prose(text, symbols)) return false;
    const Mix mix = mix_of(text, symbols);
    // Some letters are symbols, but a row has few kinds of them.
    std::set<char> letters(text.begin(), text.end());
    std::erase_if(letters, [](char byte) { return is_digit(byte) || digit_value(byte) >= 36; });
    return (letters.size() <= 2 || mix.word_cells > 0) && mix.symbols > mix.unknown &&
           mix.unknown <= std::max<std::int64_t>(mix.symbols / 4, letters.size() < 2 ? 1 : 0);
}

}  // namespace sweepkit
