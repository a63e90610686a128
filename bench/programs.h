// Running whole programs, and the files that they are run on.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "contest.h"
#include "sweepkit/formats.h"

namespace sweepkit::bench {

using Command = std::vector<std::string>;

/// Runs a program directly: a shell would take longer to start than sweepkit does to finish.
void spawn(Command command, const std::string& input = "/dev/null",
           const std::string& output = "/dev/null");

inline Run running(const Command& command, const std::string& input = "/dev/null") {
    return [=] { spawn(command, input); };
}

/// A command of the program on a file, which may take `most` times as long as `wc -l` does.
Contest against_wc(const char* command, const std::string& what, double most,
                   const std::string& path);

/// The output passes through a file in `folder`.
std::string output_of(const Command& command, const std::string& input, const std::string& folder);

std::string read_file(const std::string& path);

/// Writes `count` boards, and returns the path.
std::string make_file(const std::string& path, std::string_view format, int count,
                      const std::function<Board()>& next);

}  // namespace sweepkit::bench
