// UTF-8 that may be broken or hostile.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sweepkit {

/// The first character of some text.
struct Char {
    static constexpr char32_t kEnd = 0x110000;     ///< The text is empty.
    static constexpr char32_t kBroken = 0x110001;  ///< One byte that is not UTF-8.

    char32_t code = kEnd;
    int size = 0;
};

Char first_wide_char(std::string_view text);

inline Char first_char(std::string_view text) {
    if (text.empty()) return {};
    const auto byte = static_cast<unsigned char>(text.front());
    return byte < 0x80 ? Char{byte, 1} : first_wide_char(text);
}

bool is_ascii(std::string_view text);
bool is_utf8(std::string_view text);

/// In characters.
std::int64_t length_of(std::string_view text);

/// Only ASCII letters change.
std::string lower_case(std::string_view text);

/// Without the white space and padding at its ends. It stays a part of `text`.
constexpr std::string_view trimmed(std::string_view text) {
    const auto is_blank = [](unsigned char byte) {
        return byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == 0 || byte == 0x1A;
    };
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

/// Whether one of the words, which have spaces between them, is this one.
bool has_word(std::string_view words, std::string_view word);

/// Whether a terminal would act on the character rather than show it.
bool is_control(char32_t code);

/// The text with each byte of a control character or of broken UTF-8 spelled `\xNN`, except
/// for the ASCII in `kept`.
std::string printable(std::string_view text, std::string_view kept = {});

}  // namespace sweepkit
