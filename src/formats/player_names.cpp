#include "formats/player_names.h"

#include <optional>
#include <string>

#include "io/transcoder.h"
#include "support/digits.h"
#include "support/lists.h"
#include "support/message.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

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
    auto text = looks_european(raw) ? std::nullopt : to_utf8("GB18030", name.raw);
    if (!text) text = to_utf8("WINDOWS-1252", name.raw);
    // Windows-1252 leaves five bytes undefined, and Latin-1 defines them all.
    if (!text) text = to_utf8("ISO-8859-1", name.raw);
    name.text = text.value_or(printable(raw));
    return name;
}

Name guess_name(std::string_view raw) {
    return is_utf8(raw) ? Name{std::string(raw), std::string(raw)} : name_in_code_page(raw);
}

Name name_declared_as(const std::string& encoding, std::string_view raw) {
    if (encoding.empty() || is_ascii(raw)) return guess_name(raw);
    const std::optional<std::string> text = to_utf8(encoding, std::string(raw));
    return text ? Name{*text, std::string(raw)} : guess_name(raw);
}

void apply_name_encoding(Replay& replay, const Text& text) {
    const std::string& encoding = text.input().options().name_encoding;
    Name& player = replay.player;
    // RMV's names are taken as UTF-8 only where the file says so.
    const bool declared =
        text.transcoded() || (replay.format == "rmv" && player.text == player.raw);
    if (encoding.empty() || declared) return;
    const std::optional<std::string> name = to_utf8(encoding, player.raw);
    if (!name) {
        throw Error(message("name-not-in-encoding", printable(player.raw), encoding),
                    {text.input().name()});
    }
    player.text = *name;
    for (Name* other : {&replay.facts.unique_id, &replay.facts.race_id, &replay.facts.country})
        *other = name_declared_as(encoding, other->raw);
}

}  // namespace sweepkit
