// Simulated games, and files of them in the formats that sweepkit only reads. For tests, fuzzers
// and benchmarks; none of it goes through the library's writers.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sweepkit/replay.h"

namespace sweepkit::test {

/// A win, with flags, chords and some wasted clicks, by a player who sees the mines. It begins with
/// a press and a release at time 0, and moves every `step_ms`, a multiple of 10.
Replay simulated_game(const Board& board, std::uint32_t seed, int step_ms = 10);

/// Each writes `player.raw`, `time_ms` and `stored.bbbv` as they are given.
/// Version 0 is Freesweeper.
std::string avf_file(const Replay& replay, int version = 52);
std::string rmv_file(const Replay& replay, int version, bool utf8 = true);
std::string evf_file(const Replay& replay, int version);
std::string evfs_file(const std::vector<std::string>& games);

enum class Clone : std::uint8_t {
    k075,
    k076,
    k096,
    k097,
    k097Stripped,
    k097Modified,
    k2006,
    k2007
};
std::string mvf_file(const Replay& replay, Clone version);

struct ReplayFile {
    std::string format;
    std::string dialect;
    std::string bytes;
    bool has_player = true;
};

/// A game of a standard level in every version of every format.
std::vector<ReplayFile> in_every_dialect(const Replay& replay);

}  // namespace sweepkit::test
