#include "formats/player_names.h"

#include <iconv.h>

#include <cstdint>
#include <optional>
#include <string>

#include "support/digits.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

std::optional<std::string> from_encoding(const char* encoding, std::string raw) {
    std::string text(3 * raw.size(), '\0');
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    char* from = raw.data();
    char* to = text.data();
    std::size_t left = raw.size();
    std::size_t room = text.size();
    const bool failed = iconv(converter, &from, &left, &to, &room) == SIZE_MAX;
    iconv_close(converter);
    text.resize(text.size() - room);
    return failed ? std::nullopt : std::optional(text);
}

bool is_ascii(std::string_view raw) {
    return lists::all_of(raw, [](unsigned char byte) { return byte < 0x80; });
}

/// An accented letter and the plain one after it are valid GBK too, but a rare character of it. So
/// a name with nothing else outside ASCII, and with other letters, is taken as European.
bool looks_european(std::string_view raw) {
    const auto is_letter = [](int byte) {
        return digit_value(byte) >= 10 && digit_value(byte) < 36;
    };
    bool other_letters = false;
    for (std::size_t i = 0; i < raw.size(); ++i) {
        const auto byte = static_cast<unsigned char>(raw[i]);
        other_letters |= is_letter(byte);
        if (byte < 0x80) continue;
        ++i;
        if (byte < 0xC0 || i == raw.size() || !is_letter(static_cast<unsigned char>(raw[i])))
            return false;
    }
    return other_letters;
}

}  // namespace

Name name_in_code_page(std::string_view raw) {
    Name name{std::string(raw), std::string(raw)};
    if (is_ascii(raw)) return name;
    auto text = looks_european(raw) ? std::nullopt : from_encoding("GB18030", name.raw);
    if (!text) text = from_encoding("WINDOWS-1252", name.raw);
    // Windows-1252 leaves five bytes undefined, and Latin-1 defines them all.
    if (!text) text = from_encoding("ISO-8859-1", name.raw);
    name.text = text.value_or(printable(raw));
    return name;
}

Name guess_name(std::string_view raw) {
    return is_utf8(raw) ? Name{std::string(raw), std::string(raw)} : name_in_code_page(raw);
}

}  // namespace sweepkit
