// Names, in whatever encoding a game wrote them.
#pragma once

#include <string_view>

#include "io/text.h"
#include "sweepkit/replay/replay.h"

namespace sweepkit {

/// Tries UTF-8, and then as name_in_code_page() does.
Name guess_name(std::string_view raw);

/// Tries GBK, and then Windows-1252.
Name name_in_code_page(std::string_view raw);

/// Guesses only if no encoding is given, or the name is not text in it.
Name name_declared_as(const std::string& encoding, std::string_view raw);

/// Replaces a guess at the player's name, if the input's options give its encoding.
void apply_name_encoding(Replay& replay, const Text& text);

}  // namespace sweepkit
