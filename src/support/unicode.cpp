#include "support/unicode.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "support/format.h"

namespace sweepkit {

Char first_wide_char(std::string_view text) {
    constexpr Char kBrokenByte{Char::kBroken, 1};
    const auto lead = static_cast<unsigned char>(text.front());
    const int size = std::countl_one(lead);
    if (size < 2 || size > 4 || std::cmp_less(text.size(), size)) return kBrokenByte;

    char32_t code = lead & (0x7F >> size);
    for (const char byte : text.substr(1, size - 1)) {
        if ((byte & 0xC0) != 0x80) return kBrokenByte;
        code = code << 6 | (byte & 0x3F);
    }
    constexpr std::array<char32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < kLeast[size] || code > 0x10FFFF || surrogate ? kBrokenByte : Char{code, size};
}

bool is_ascii(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](unsigned char byte) { return byte < 0x80; });
}

bool is_utf8(std::string_view text) {
    Char next;
    while (next = first_char(text), next.code < Char::kEnd) text.remove_prefix(next.size);
    return next.code == Char::kEnd;
}

std::int64_t length_of(std::string_view text) {
    std::int64_t length = 0;
    for (; !text.empty(); ++length) text.remove_prefix(first_char(text).size);
    return length;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

bool has_word(std::string_view words, std::string_view word) {
    while (!words.empty()) {
        const std::string_view next = words.substr(0, words.find(' '));
        if (next == word) return true;
        words.remove_prefix(std::min(next.size() + 1, words.size()));
    }
    return false;
}

bool is_control(char32_t code) {
    const bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || reorders;
}

std::string printable(std::string_view text, std::string_view kept) {
    std::string shown;
    while (!text.empty()) {
        const Char next = first_char(text);
        const std::string_view bytes = text.substr(0, next.size);
        if ((next.code == Char::kBroken || is_control(next.code)) &&
            kept.find(bytes) == std::string_view::npos) {
            for (const unsigned char byte : bytes) shown += str_format("\\x{:02x}", byte);
        } else {
            shown += bytes;
        }
        text.remove_prefix(next.size);
    }
    return shown;
}

}  // namespace sweepkit
