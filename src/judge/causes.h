// Naming the cause of a failure, by running the program on further inputs. A wrong cause is worse
// than none, so each must pass every test that could refute it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "io/program.h"
#include "judge/checker.h"
#include "judge/diagnosis.h"

namespace sweepkit {

/// One run of the program, and what was found in it.
struct Trial {
    Attempt attempt{};
    Finding finding{};
    Run run{};

    /// A fault of white space alone is not the one whose cause is sought.
    [[nodiscard]] bool has_right_values() const {
        return finding.verdict == Verdict::kAccepted || finding.verdict == Verdict::kPresentation;
    }
};

struct Failure {
    const Problem& problem;
    const Attempt& first;
    const Trial& smallest;
    bool is_smallest;  ///< Otherwise the time for shrinking ran out.
    const std::optional<Diagnosis>& diagnosis;
    /// False where the source is known, and opens no file.
    bool may_open_file;
    std::uint64_t seed;
    std::function<Trial(const Boards&)> run;
};

/// Returns the causes that explain the failure: mostly one, and none if none is sure.
std::vector<Message> causes_of(const Failure& failure);

}  // namespace sweepkit
