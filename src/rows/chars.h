// What each character means in a board that is written as text.
#pragma once

#include <cstdint>

#include "support/digits.h"
#include "support/unicode.h"

namespace sweepkit {

enum class CharKind : std::uint8_t {
    kLineEnd,    ///< The end of the input counts too.
    kSpace,      ///< A quote counts too: round a cell or a row, it only sets it apart.
    kDelimiter,  ///< Unlike spaces, two of these in a row enclose an empty cell.
    kInvisible,
    kOther,
};

/// A modifier makes an emoji or a keycap of the character before it.
constexpr bool is_emoji_modifier(char32_t code) {
    return code == 0xFE0E || code == 0xFE0F || code == 0x20E3;
}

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
        default:
            if (is_emoji_modifier(code)) return CharKind::kInvisible;
            return code >= 0x2000 && code <= 0x200A ? CharKind::kSpace : CharKind::kOther;
    }
}

constexpr bool is_gap(char32_t code) {
    return kind_of(code) != CharKind::kLineEnd && kind_of(code) != CharKind::kOther;
}

constexpr bool is_mine_symbol(char32_t code) {
    // `||` would keep the loops over this from being vectorised.
    return (static_cast<int>(code == '*') | static_cast<int>((code | ('x' ^ 'X')) == 'x')) != 0;
}

constexpr bool is_safe_symbol(char32_t code) {
    return code == '.' || code == '?' || code == '_';
}

constexpr bool is_ideograph(char32_t code) {
    return code >= 0x3040 && code < 0xD7A4;  // Kana, Han and Hangul.
}

/// Broken bytes count, since a title may be in a legacy encoding.
constexpr bool is_letter(char32_t code) {
    if (code < 0x80) return !is_digit(code) && digit_value(code) < 36;
    return (code >= 0xC0 && code < 0x2000) || is_ideograph(code) || code == Char::kBroken;
}

constexpr bool is_cell(char32_t code) {
    return is_digit(code) || is_mine_symbol(code) || is_safe_symbol(code);
}

}  // namespace sweepkit
