// Running a user's program under limits. It has the user's own rights.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sweepkit/support/message.h"

namespace sweepkit {

struct RunLimits {
    double seconds;  ///< On the wall clock.
    std::size_t output_bytes;
};

struct Run {
    enum class End : std::uint8_t { kExited, kSignalled, kOutOfTime, kTooMuchOutput };

    End end = End::kExited;
    std::int64_t code = 0;  ///< The exit status, or the signal, or on Windows the exception.
    std::string output{};
    std::string errors{};  ///< The last of standard error.
    double seconds = 0;
};

class Program {
  public:
    /// The first word is a path, or is looked for in PATH. No shell sees any of them. Throws Error
    /// in a build without libuv.
    explicit Program(std::vector<std::string> words);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    /// Whatever the program has started ends with it. Throws Error if it cannot be started, and
    /// Cancelled if `go_on`, which is asked many times a second, returns false.
    Run run(std::string_view input, const RunLimits& limits, const std::function<bool()>& go_on);

  private:
    class State;
    std::unique_ptr<State> state_;
};

/// For the code of a run that ended as kSignalled.
Message cause_of_crash(std::int64_t code);

}  // namespace sweepkit
