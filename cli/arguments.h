// The command line, parsed.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "sweepkit/api/commands.h"

namespace sweepkit::cli {

enum ExitStatus : std::uint8_t { kSuccess = 0, kFailure = 1, kWrongCall = 2, kInterrupted = 130 };

struct Arguments {
    const api::Command* command;
    std::vector<std::string> inputs;
    Data options;                      ///< Checked.
    std::string input_after_output{};  ///< If one comes straight after `-o FILE`.
};

/// The arguments, or how to exit once help has been printed. Throws WrongCall.
std::variant<Arguments, ExitStatus> parse_arguments(std::vector<std::string> words);

}  // namespace sweepkit::cli
