#include "formats/player_names.h"

#include <array>
#include <optional>

#include "io/transcoder.h"
#include "replay/facts.h"
#include "support/digits.h"
#include "support/lists.h"
#include "support/message.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

template <class SomeReplay>
auto names_of(SomeReplay& replay) {
    return std::array{&replay.player, &replay.facts.unique_id, &replay.facts.race_id,
                      &replay.facts.country};
}

}  // namespace

Name name_in(const std::string& encoding, std::string_view raw) {
    Name name{std::string(raw), std::string(raw)};
    if (is_ascii(raw) || (encoding == kUtf8 && is_utf8(raw))) return name;
    name.text = to_utf8(encoding, name.raw).value_or(printable(raw));
    return name;
}

void decode_assumed_names(Replay& replay, const Input& input) {
    const std::array names = names_of(replay);
    const Name* foreign = nullptr;
    for (const Name* name : names) {
        if (foreign == nullptr && !is_ascii(name->raw)) foreign = name;
    }
    if (foreign == nullptr) replay.assumed_encoding.clear();
    if (foreign == nullptr || replay.assumed_encoding.empty()) return;

    const std::string& given = input.options().name_encoding;
    if (!given.empty() && !to_utf8(given, replay.player.raw))
        throw Error(message(Code::kNameNotInEncoding, printable(replay.player.raw), given),
                    {input.name()});
    for (Name* name : names)
        *name = name_in(given.empty() ? replay.assumed_encoding : given, name->raw);
    if (!given.empty()) {
        replay.assumed_encoding.clear();
        return;
    }
    input.note(message(Code::kNameEncodingUnstated, printable(input.name()),
                       printable(foreign->text), replay.assumed_encoding));
}

std::string name_bytes_of(const Replay& replay) {
    std::string text = replay.assumed_encoding;
    for (const Name* name : names_of(replay)) text += ',' + hex_text(name->raw);
    return replay.assumed_encoding.empty() ? "" : text;
}

void restore_name_bytes(Replay& replay, std::string_view name_bytes) {
    const std::string encoding(name_bytes.substr(0, name_bytes.find(',')));
    if (!lists::any_of(std::array{kUtf8, kChineseCodePage, kWesternCodePage},
                       [&](const char* some) { return encoding == some; }))
        return;
    for (Name* name : names_of(replay)) {
        name_bytes.remove_prefix(std::min(name_bytes.find(','), name_bytes.size() - 1) + 1);
        std::string raw;
        for (; name_bytes.size() > 1 && name_bytes[0] != ','; name_bytes.remove_prefix(2))
            raw += static_cast<char>(16 * digit_value(name_bytes[0]) + digit_value(name_bytes[1]));
        // Someone may have mended the text since. EVF has no room for a country's name.
        const bool is_same =
            printable(trimmed(name_in(encoding, raw).text)) == printable(trimmed(name->text));
        if (!is_same && !is_ascii(name->raw)) return;
        if (is_same) name->raw = raw;
    }
    replay.assumed_encoding = encoding;
}

}  // namespace sweepkit
