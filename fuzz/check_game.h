// What must hold of the game engine and of any replay. Each throws std::logic_error if it does not.
#pragma once

#include <string_view>

#include "sweepkit/replay.h"

namespace sweepkit::fuzz {

/// Plays the replay beside the plain engine, and writes it in each format that holds it.
void check_replay(const Replay& replay);

/// A small board, its rules, and an event for each three bytes after those.
Replay replay_of_bytes(std::string_view bytes);

}  // namespace sweepkit::fuzz
