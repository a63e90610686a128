// The game IDs, links and save files of Mines, in Simon Tatham's Portable Puzzle Collection.
#pragma once

#include <string_view>

#include "io/text.h"
#include "sweepkit/game/game.h"

namespace sweepkit {

/// Whether a line is an ID or its link, even a damaged one.
bool is_tatham_id(std::string_view line);

/// Whether such a line or a save file is next.
bool at_tatham_game(Text& text);

/// The game after its first click, or after the moves of a save file.
Game read_tatham_game(Text& text);

}  // namespace sweepkit
