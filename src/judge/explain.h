// Findings in words and pictures.
#pragma once

#include <string>

#include "judge/judge.h"
#include "sweepkit/render/show.h"

namespace sweepkit {

/// The verdict and its reason, a picture of the board at fault, and the mistakes that fit.
std::string explain(const Problem& problem, const Attempt& attempt, const Finding& finding,
                    const TerminalOptions& options);

/// This form adds the smallest input and both outputs.
std::string explain(const Problem& problem, const Judgement& judgement,
                    const TerminalOptions& options);

}  // namespace sweepkit
