// The one list of commands, in the order of the help.
#pragma once

#include <cstdint>
#include <vector>

#include "sweepkit/api/commands.h"

namespace sweepkit::api {

/// The builds of the library, from the smallest. Each has the commands of those before it.
enum class Build : std::uint8_t {
    kPageStart,    ///< The WebAssembly module that the page loads first.
    kWebAssembly,  ///< This build has neither folders to write nor programs to run.
    kNative,
};

// Each line names the function that gives a command, which is in src/api/commands, and the smallest
// build that has it.
#define SWEEPKIT_COMMANDS(COMMAND)            \
    COMMAND(bbbv_command, kPageStart)         \
    COMMAND(hints_command, kWebAssembly)      \
    COMMAND(stats_command, kPageStart)        \
    COMMAND(summary_command, kWebAssembly)    \
    COMMAND(coach_command, kWebAssembly)      \
    COMMAND(review_command, kWebAssembly)     \
    COMMAND(duplicates_command, kWebAssembly) \
    COMMAND(show_command, kWebAssembly)       \
    COMMAND(convert_command, kPageStart)      \
    COMMAND(generate_command, kWebAssembly)   \
    COMMAND(puzzle_command, kWebAssembly)     \
    COMMAND(sample_command, kWebAssembly)     \
    COMMAND(clicks_command, kWebAssembly)     \
    COMMAND(solve_command, kPageStart)        \
    COMMAND(play_command, kWebAssembly)       \
    COMMAND(testset_command, kNative)         \
    COMMAND(check_command, kWebAssembly)      \
    COMMAND(judge_command, kNative)

#define SWEEPKIT_DECLARE(function, build) Command function();
SWEEPKIT_COMMANDS(SWEEPKIT_DECLARE)
#undef SWEEPKIT_DECLARE

/// The commands of a build. No other command is linked in.
template <Build kBuild>
std::vector<Command> commands_of() {
    std::vector<Command> list;
#define SWEEPKIT_ADD(function, build) \
    if constexpr (Build::build <= kBuild) list.push_back(function());
    SWEEPKIT_COMMANDS(SWEEPKIT_ADD)
#undef SWEEPKIT_ADD
    return list;
}

}  // namespace sweepkit::api
