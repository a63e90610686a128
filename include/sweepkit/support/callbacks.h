// The callbacks that take output and hear progress.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace sweepkit {

/// Takes output as it is made. What it throws reaches the caller unchanged.
using Write = std::function<void(std::string_view bytes)>;

/// The kind of long work, which says what its progress counts.
enum class Work : std::uint8_t {
    kReading,     ///< Bytes.
    kMeasuring,   ///< Bytes, or boards in memory.
    kSearching,   ///< Milliseconds.
    kGenerating,  ///< Boards.
    kPlaying,     ///< Games.
    kWalking,     ///< The steps of Markov chains.
    kJudging,     ///< The inputs that a program has passed.
    kShrinking,   ///< The runs of a program on smaller inputs.
};

/// How far long work has come.
struct Progress {
    Work work = Work::kReading;
    std::int64_t done = 0;
    std::int64_t total = 0;  ///< 0 where the total is not known.
    std::int64_t found = 0;  ///< The boards, games or records so far.
    std::int64_t tried = 0;  ///< The layouts so far, whether they met the request or not.
    double seconds = 0;      ///< The time since the command or the run of random boards began.
};

/// Hears the progress many times a second, on the calling thread. Returning false ends the work.
using HearProgress = std::function<bool(const Progress& progress)>;

}  // namespace sweepkit
