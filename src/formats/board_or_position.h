// Reading for a command that takes boards, but has a use for a position too.
#pragma once

#include <optional>

#include "formats/format.h"

namespace sweepkit {

/// Hands over replays and boards as for_each_replay() does. If the input has none and is plainly a
/// position, that is returned. A board with a slip in it keeps its own error.
std::optional<Position> read_items_or_position(
    const Input& input, const TakeReplay& take,
    const std::function<void(Board, std::string_view format)>& take_board);

}  // namespace sweepkit
