// Reading and writing replays. docs/replay-formats.md describes each format.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "sweepkit/formats/boards.h"
#include "sweepkit/replay/replay.h"

namespace sweepkit {

/// Input::set_format() takes these too, and every reader of boards takes a replay as its board.
/// BoardWriter::copy() writes `rawvf`, `evf` and `evfs`.
[[nodiscard]] std::vector<FormatInfo> replay_formats();

/// Hands over each replay of an input. If it holds plain boards they go to `take_board`, and
/// without that it throws Error.
void for_each_replay(
    const Input& input, const std::function<void(Replay replay)>& take,
    const std::function<void(Board board, std::string_view format)>& take_board = {});

/// The only replay of an input. Throws Error if it has none or several.
[[nodiscard]] Replay read_replay(const Input& input);

/// A whole file in `rawvf`, `evf` or `evfs`, which reads back to the same figures. Throws Error,
/// with the reason, for a replay that the format cannot hold.
[[nodiscard]] std::string write_replay(const Replay& replay, std::string_view format);

}  // namespace sweepkit
