// Running a program on the test set and on random inputs, to the smallest one that it fails.
#pragma once

#include <cstdint>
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
    /// The stack may take all of this, as it may at most judges.
    std::int64_t memory_limit = std::int64_t{1} << 30;
    bool ignore_space = false;
    HearProgress progress{};
};

struct Judgement {
    Finding finding;
    Attempt attempt;  ///< The smallest that fails.
    /// The last of that run's standard error, or the first of the compiler's words.
    std::string errors;
    /// The line at fault, as `path:line: fault`. An accepted program may have one too.
    std::optional<Message> diagnosis;
    std::string source_line;  ///< The text of that line.
    bool lacks_sanitizers = false;
    std::int64_t passed = 0;     ///< The inputs before the failure.
    std::int64_t aimed = 0;      ///< The size of the test set.
    std::string_view case_name;  ///< The name of the failure, if that is in the test set.
    bool is_smallest = true;     ///< Otherwise the time for shrinking ran out.
    double most_seconds = 0;     ///< The worst of the runs that passed.
    std::int64_t most_memory = 0;
};

/// Throws Error if the program cannot be started.
Judgement judge_program(const Problem& problem, std::vector<std::string> words,
                        const JudgeOptions& options);

/// Builds a source file and judges its program. Throws Error as Build does.
Judgement judge_source(const Problem& problem, const std::string& path,
                       const JudgeOptions& options);

}  // namespace sweepkit
