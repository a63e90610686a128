// How long a player's pointer takes, and so how long they thought.
#pragma once

#include <span>

#include "sweepkit/review/reasons.h"

namespace sweepkit {

/// Whether the events have a path that a hand made. Games from minesweeper.online may have one that
/// their converter invented, and nothing tells those from the rest.
bool has_true_path(const Replay& replay);

/// Sets the times and the distances of clicks whose patterns are known.
void time_clicks(std::span<ClickReason> clicks, const Replay& replay, double game_s);

}  // namespace sweepkit
