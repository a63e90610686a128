// Names, in whatever encoding a game wrote them. A name of a few letters is too short for a
// detector to tell that, so a format that does not state it has one that is assumed.
#pragma once

#include <string>
#include <string_view>

#include "sweepkit/io/input.h"
#include "sweepkit/replay/replay.h"

namespace sweepkit {

inline constexpr const char* kUtf8 = "UTF-8";
inline constexpr const char* kChineseCodePage = "GB18030";
inline constexpr const char* kWesternCodePage = "WINDOWS-1252";

/// Bytes that are not text in the encoding are spelled `\xNN`.
Name name_in(const std::string& encoding, std::string_view raw);

inline Name name_in_utf8(std::string_view raw) {
    return name_in(kUtf8, raw);
}

/// Gives the player's name, ids and country their text, if their encoding is only assumed: by the
/// one that the input's options give, or else with a note.
void decode_assumed_names(Replay& replay, const Input& input);

/// The assumed encoding and the bytes of those names, as ASCII, which a conversion stores beside
/// their text. Empty if nothing is assumed.
std::string name_bytes_of(const Replay& replay);

/// Takes those back, unless they no longer belong to the names.
void restore_name_bytes(Replay& replay, std::string_view name_bytes);

}  // namespace sweepkit
