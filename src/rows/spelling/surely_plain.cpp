#include "rows/spelling/surely_plain.h"

#include <array>
#include <cstdint>
#include <utility>

#include "rows/spelling/labels.h"
#include "rows/spelling/separators.h"

namespace sweepkit {
namespace {

enum Seen : std::uint8_t {
    kZero = 1,
    kOne = 2,
    kHighDigit = 4,
    kMine = 8,
    kSafe = 16,
    kComma = 32,
    kSpace = 64,
    kOther = 128,
    kDigits = kZero | kOne | kHighDigit,
};

constexpr auto kSeen = [] {
    std::array<std::uint8_t, 256> seen{};
    for (std::uint8_t& kind : seen) kind = kOther;
    using Bytes = std::pair<std::string_view, std::uint8_t>;
    for (const auto& [bytes, kind] : {Bytes{"0", kZero},
                                      {"1", kOne},
                                      {"23456789", kHighDigit},
                                      {"*xX", kMine},
                                      {"._?", kSafe},
                                      {",", kComma},
                                      {" \t;", kSpace},
                                      {"\r", 0}}) {
        for (const unsigned char byte : bytes) seen[byte] = kind;
    }
    return seen;
}();

/// A count, a side or `rows cols`.
bool is_header(std::string_view line, unsigned seen) {
    constexpr std::size_t kLongest = 16;
    return (seen & ~(kDigits | kSpace)) == 0 && line.size() < kLongest &&
           line.find(' ') == line.rfind(' ') &&
           (line.find(" 0") == std::string_view::npos || line.starts_with("0 0"));
}

/// Rows of 0 and 1, or of plain symbols, with no labels and one kind of gap.
bool is_plain_rows(std::string_view head) {
    constexpr std::size_t kEnoughForLabels = 64;
    unsigned in_rows = 0;
    while (!head.empty()) {
        const std::string_view line = head.substr(0, head.find('\n'));
        head.remove_prefix(std::min(line.size() + 1, head.size()));
        unsigned seen = 0;
        for (const unsigned char byte : line) seen |= kSeen[byte];
        if ((seen & kOther) != 0) return false;
        const bool may_be_heading =
            in_rows == 0 && (seen & kDigits) != 0 && (seen & (kMine | kSafe)) == 0;
        if (may_be_heading &&
            column_labels_in(line.substr(0, std::min(line.find('\r'), kEnoughForLabels)),
                             line.size() > kEnoughForLabels)
                    .size() > 1)
            return false;
        if (!is_header(line, seen)) in_rows |= seen;
    }
    if ((in_rows & kComma) != 0 && (in_rows & kSpace) != 0) return false;
    const unsigned cells = in_rows & ~(kComma | kSpace);
    return (cells | kOne) == (kZero | kOne) || (cells | kMine) == (kSafe | kMine);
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
    return true;
}

/// A header and pairs of numbers, whose first ones may well count up as labels do.
bool is_list_of_mines(std::string_view head) {
    if (head.find_first_not_of("0123456789 ,;\t\r\n") != std::string_view::npos) return false;
    for (int number = 0; !head.empty(); ++number) {
        const std::string_view line = head.substr(0, head.find_first_of("\r\n"));
        head.remove_prefix(std::min(head.find_first_not_of("\r\n", line.size()), head.size()));
        const std::vector<std::string_view> fields = fields_of(line);
        if (fields.empty() || fields[0].data() != line.data() || fields.size() > 3) return false;
        if (fields.back().size() > 1 && fields.back().starts_with('0')) return false;
        if (fields.size() != 2 && (number > 1 || has_decimal_commas(line))) return false;
    }
    return true;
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

bool is_surely_plain(std::string_view head) {
    return is_plain_column(head) || is_plain_rows(head) || is_list_of_mines(head) ||
           is_plain_json(head);
}

}  // namespace sweepkit
