// The command line, parsed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace sweepkit::cli {

enum ExitStatus : std::uint8_t { kSuccess = 0, kFailure = 1, kWrongCall = 2, kInterrupted = 130 };

struct Arguments {
    ExitStatus (*command)(const Arguments&) = nullptr;
    std::vector<std::string> inputs;
    std::string from;
    std::string to;
    std::string output;
    int threads = 0;
    std::string format = "table";
    std::vector<std::string> fields;
    std::int64_t board = 0;
    bool events = false;
    std::optional<std::string> time_limit, memory_limit, mines, at;
    bool trust_flags = false;

    // Of generate and sample, as they were typed. Each is empty if it was left out.
    struct Order {
        std::optional<std::string> level, rows, cols, mines;
        std::optional<std::string> count, first, seed, bbbv, efficiency, start, start_rule, method;
        bool no_guess = false;
    } order;
};

/// The arguments, or how to exit once help or a complaint has been printed.
std::variant<Arguments, ExitStatus> parse_arguments(int argc, char** argv);

}  // namespace sweepkit::cli
