// Running a program on the test set and on random inputs, to the smallest one that it fails.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/checker.h"
#include "sweepkit/support/callbacks.h"

namespace sweepkit {

struct JudgeOptions {
    std::uint64_t seed = 0;
    std::int64_t random_inputs = 100;
    /// Seconds for a run. Without it, there is more time for a larger input.
    std::optional<double> time_limit{};
    bool ignore_space = false;
    HearProgress progress{};
};

struct Judgement {
    Finding finding;
    Attempt attempt;             ///< The smallest that fails.
    std::string errors;          ///< The last of that run's standard error.
    std::int64_t passed = 0;     ///< The inputs before the first failure.
    std::int64_t aimed = 0;      ///< The size of the test set.
    std::string_view case_name;  ///< The name of the first failure, if that is in the test set.
    bool is_smallest = true;     ///< Otherwise the time for shrinking ran out.
    double slowest = 0;          ///< The time of the slowest run that passed.
};

/// Throws Error if the program cannot be started.
Judgement judge_program(const Problem& problem, std::vector<std::string> program,
                        const JudgeOptions& options);

}  // namespace sweepkit
