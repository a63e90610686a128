// What each character means in a board that is written as text.
#pragma once

#include <cstdint>
#include <string_view>

#include "support/unicode.h"

namespace sweepkit {

enum class CharKind : std::uint8_t {
    kLineEnd,    ///< Or the end of the input.
    kSpace,      ///< Also a quote: round a cell or a row, it only sets it apart.
    kDelimiter,  ///< Unlike spaces, two of these in a row enclose an empty cell.
    kInvisible,
    kOther,
};

constexpr CharKind kind_of(char32_t code) {
    switch (code) {
        case '\n':
        case '\r':
        case Char::kEnd: return CharKind::kLineEnd;
        case ' ':
        case '\t':
        case '\f':
        case '"':
        case 0xA0:
        case 0x202F:
        case 0x3000: return CharKind::kSpace;
        case ',':
        case ';':
        case 0xFF0C: return CharKind::kDelimiter;
        case 0x1A:  // What DOS programs end a file with.
        case 0x200B:
        case 0xFEFF: return CharKind::kInvisible;
        default: return code >= 0x2000 && code <= 0x200A ? CharKind::kSpace : CharKind::kOther;
    }
}

constexpr bool is_gap(char32_t code) {
    return kind_of(code) != CharKind::kLineEnd && kind_of(code) != CharKind::kOther;
}

constexpr bool is_digit(char32_t code) {
    return code >= '0' && code <= '9';
}

constexpr bool is_mine_symbol(char32_t code) {
    return code == '*' || code == 'x' || code == 'X';
}

constexpr bool is_safe_symbol(char32_t code) {
    return code == '.' || code == '?' || code == '_';
}

constexpr bool is_cell(char32_t code) {
    return is_digit(code) || is_mine_symbol(code) || is_safe_symbol(code);
}

/// 0 to 35 for a digit or letter of either case, and more for anything else.
constexpr int digit_value(char32_t code) {
    if (is_digit(code)) return static_cast<int>(code - '0');
    const char32_t lower = code | 0x20;
    return lower >= 'a' && lower <= 'z' ? static_cast<int>(lower - 'a') + 10 : 36;
}

/// The most bytes that zero_fraction_size() needs to see.
inline constexpr std::size_t kLongestFraction = 32;

/// The length of the ".0", "E+00" or ".000e+00" that `text` begins with, or 0. Spreadsheets and
/// NumPy put one after a whole number.
constexpr std::size_t zero_fraction_size(std::string_view text) {
    text = text.substr(0, kLongestFraction);
    std::size_t size = text.starts_with(".0") ? 2 : 0;
    while (size > 0 && size < text.size() && text[size] == '0') ++size;
    const std::string_view exponent = text.substr(size, 4);
    return exponent == "e+00" || exponent == "E+00" ? size + 4 : size;
}

}  // namespace sweepkit
