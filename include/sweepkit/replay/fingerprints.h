// Ids by which a site finds a board or a game again. docs/ranking-sites.md defines them. Sites
// index them, so neither may ever change.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sweepkit/replay/replay.h"

namespace sweepkit {

inline constexpr std::int64_t kMaxIdCells = 1 << 24;

/// 32 hex digits, which are the same however the layout is turned or mirrored. Nothing for a board
/// of over kMaxIdCells.
[[nodiscard]] std::optional<std::string> board_id(const Board& board);

/// The same, of the board and the clicks that opened cells. Nothing unless the replay
/// is_playable().
[[nodiscard]] std::optional<std::string> game_id(const Replay& replay);

}  // namespace sweepkit
