// A quick look at the start of an input, which spares the usual ones the choice of a spelling.
#include <array>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "rows/lines.h"
#include "rows/spelling/spelling.h"

namespace sweepkit {
namespace {

enum Seen : std::uint16_t {
    kSeenZero = 1,
    kSeenOne = 2,
    kSeenHighDigit = 4,
    kSeenMine = 8,
    kSeenSafe = 16,
    kSeenComma = 32,
    kSeenSemicolon = 64,
    kSeenSpace = 128,
    kSeenOther = 256,
    kSeenDigits = kSeenZero | kSeenOne | kSeenHighDigit,
    kSeenGaps = kSeenComma | kSeenSemicolon | kSeenSpace,
};

constexpr auto kSeen = [] {
    std::array<std::uint16_t, 256> seen{};
    for (std::uint16_t& kind : seen) kind = kSeenOther;
    using Bytes = std::pair<std::string_view, std::uint16_t>;
    for (const auto& [bytes, kind] : {Bytes{"0", kSeenZero},
                                      {"1", kSeenOne},
                                      {"23456789", kSeenHighDigit},
                                      {"*xX", kSeenMine},
                                      {"._?", kSeenSafe},
                                      {",", kSeenComma},
                                      {";", kSeenSemicolon},
                                      {" \t", kSeenSpace},
                                      {"\r", 0}}) {
        for (const unsigned char byte : bytes) seen[byte] = kind;
    }
    return seen;
}();

/// A count, a side or `rows cols`.
bool is_plain_header(std::string_view line, unsigned seen) {
    constexpr std::size_t kLongest = 16;
    return (seen & ~(kSeenDigits | kSeenSpace)) == 0 && line.size() < kLongest &&
           line.find(' ') == line.rfind(' ') && line.find('\t') == npos &&
           (line.find(" 0") == npos || line.starts_with("0 0"));
}

/// Whether the first two rows could have a frame, or be several that share a line.
bool may_have_frame(std::string_view first, std::string_view second, bool is_sized) {
    constexpr std::size_t kEnoughForLabels = 64;
    const std::string_view start =
        first.substr(0, first.substr(0, kEnoughForLabels).find_last_of(kGaps));
    if (column_labels_in(first.size() > kEnoughForLabels ? start.substr(0, kEnoughForLabels)
                                                         : trimmed(first))
            .size() > 1)
        return true;
    if (second.empty() && !is_sized &&
        (first.size() < kEnoughForLabels || first.find_first_of(kGaps) != npos))
        return first.find("  ") != npos || (first.size() > 2 && first.find_first_of(",;") > 1);
    return first.starts_with("* ") && second.starts_with("* ");
}

/// Rows of 0 and 1, of plain symbols or of hints, with no frame and one kind of gap. A zero or a
/// safe symbol is among them, so their blanks are spacing.
bool is_plain_rows(std::string_view head) {
    unsigned in_rows = 0;
    std::array<std::string_view, 2> top;
    bool is_sized = false;
    while (!head.empty()) {
        const std::string_view line = head.substr(0, head.find('\n'));
        head.remove_prefix(std::min(line.size() + 1, head.size()));
        unsigned seen = 0;
        for (const unsigned char byte : line) seen |= kSeen[byte];
        if ((seen & kSeenOther) != 0) return false;
        if (is_plain_header(line, seen)) {
            if (in_rows == 0 && column_labels_in(trimmed(line)).size() > 1) return false;
            is_sized |= in_rows == 0 && seen != 0;
            continue;
        }
        in_rows |= seen;
        if (top[1].empty()) top[top[0].empty() ? 0 : 1] = line;
    }
    const unsigned gaps = in_rows & kSeenGaps;
    const unsigned cells = in_rows & ~kSeenGaps;
    if ((gaps & (gaps - 1)) != 0 || may_have_frame(top[0], top[1], is_sized)) return false;
    if ((cells | kSeenOne) == (kSeenZero | kSeenOne) ||
        (cells | kSeenMine) == (kSeenSafe | kSeenMine))
        return true;
    // Hints have no labels if they are joined, or do not begin by counting. A mine has a 1 near it.
    constexpr std::size_t kLongerThanHeader = 8;
    if ((cells | kSeenMine | kSeenHighDigit) != (kSeenDigits | kSeenMine) ||
        top[0].size() < kLongerThanHeader || top[1].empty())
        return false;
    return gaps == 0 ||
           (top[0][0] != ' ' && std::abs(top[0][0] - top[1][0]) != 1 && !is_digit(top[0][1]));
}

/// A size, and under it one column of 0 and 1, each line of which would pass for a header.
bool is_plain_column(std::string_view head) {
    const std::size_t end = head.find_first_of("\r\n");
    const std::string_view size = head.substr(0, end);
    if (!size.ends_with(" 1") || size.find_first_not_of("0123456789") != size.size() - 2)
        return false;
    bool in_line = false;
    for (const char byte : head.substr(size.size())) {
        const bool is_cell = byte == '0' || byte == '1';
        if (is_cell ? in_line : byte != '\r' && byte != '\n') return false;
        in_line = is_cell;
    }
    return head.find('0', size.size()) != npos;
}

/// Lists of lists of whole numbers, with commas just where JSON has them.
bool is_plain_json(std::string_view head) {
    if (!head.starts_with("[[")) return false;
    int depth = 0;
    char last = 0;
    bool apart = false;
    for (const char byte : head) {
        if (byte == ' ' || byte == '\n' || byte == '\r') {
            apart = true;
            continue;
        }
        depth += static_cast<int>(byte == '[') - static_cast<int>(byte == ']');
        const bool in_number = is_digit(byte) || byte == '-';
        const bool lacks_comma =
            in_number ? apart && is_digit(last) : byte == '[' && last == ']' && depth == 2;
        if (depth > 2 || lacks_comma || (byte == ']' && last == ',')) return false;
        if (!in_number && byte != '[' && byte != ']' && byte != ',') return false;
        last = byte;
        apart = false;
    }
    return true;
}

}  // namespace

bool is_surely_plain(Text& text) {
    const ReadOptions& options = text.input().options();
    if (options.has_symbols() || options.rows || options.cols) return false;
    const std::string_view head = text.peek(Lines::kLookahead).substr(0, Lines::kLookahead);
    return is_plain_column(head) || is_plain_rows(head) || is_plain_json(head);
}

}  // namespace sweepkit
