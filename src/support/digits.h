// Digits, and whole numbers that are written in them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace sweepkit {

constexpr bool is_digit(char32_t code) {
    return code >= '0' && code <= '9';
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

/// A field as a whole number, clamped to 18 digits.
std::optional<std::int64_t> parse_number(std::string_view field);

}  // namespace sweepkit
