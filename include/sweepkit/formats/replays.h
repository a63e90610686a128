// Reading and writing replays. docs/replays.md describes each format.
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

/// The names of the stored facts that write_replay() would leave out or change.
[[nodiscard]] std::vector<std::string> lost_facts(const Replay& replay, std::string_view format);

/// Gives a program's own checksum of some bytes.
using Sign = std::function<std::string(std::string_view bytes)>;

/// An EVF whose checksum covers all that comes before the checksum's length.
[[nodiscard]] std::string write_signed_evf(const Replay& replay, const Sign& sign);

/// The bytes of an EVFS, or none, with one more EVF. Its checksum covers that EVF and then the
/// checksum before it. Throws Error if either is damaged, or the checksums differ in length.
[[nodiscard]] std::string append_to_evfs(std::string run, std::string_view game,
                                         std::string_view name, const Sign& sign = {});

}  // namespace sweepkit
