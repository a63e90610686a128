// Running a user's program under limits. It has the user's own rights.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "sweepkit/support/message.h"

namespace sweepkit {

struct Program {
    /// The first word is a path, or is looked for in PATH. No shell sees any of them.
    std::vector<std::string> words{};
    /// The folder that the program runs in, or empty for this process's own.
    std::string folder{};
    /// Each `NAME=VALUE` that the program's environment has in place of this process's.
    std::vector<std::string> variables{};
};

/// Each thread of a program reserves a stack of the size of the limit, so that must stay finite.
inline constexpr std::int64_t kMostStackBytes = std::int64_t{1} << 31;

struct RunLimits {
    double seconds;  ///< On the wall clock.
    std::size_t output_bytes;
    std::int64_t memory_bytes = INT64_MAX;
    /// With 0, the program has this process's limit. On Windows it has the one that it was built
    /// with.
    std::int64_t stack_bytes = 0;
};

struct Run {
    enum class End : std::uint8_t {
        kExited,
        kSignalled,
        kOutOfTime,
        kOutOfMemory,
        kTooMuchOutput,
    };

    End end = End::kExited;
    std::int64_t code = 0;  ///< The exit status, or the signal, or on Windows the exception.
    std::string output{};
    std::string errors{};  ///< Standard error, or its last megabyte.
    double seconds = 0;
    std::int64_t memory_bytes = 0;  ///< The peak, or 0 where the run was too short to tell.

    [[nodiscard]] bool succeeded() const { return end == End::kExited && code == 0; }
};

/// Asked many times a second whether a run should go on.
using GoOn = std::function<bool()>;

/// Whatever the program has started ends with it. Throws Error if it cannot be started or the build
/// has no libuv, and Cancelled if `go_on` returns false.
Run run_program(const Program& program, std::string_view input, const RunLimits& limits,
                const GoOn& go_on);

/// Words the code of a run that ended as kSignalled.
Message cause_of_crash(std::int64_t code);

}  // namespace sweepkit
