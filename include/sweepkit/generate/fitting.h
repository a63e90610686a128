// Random boards that fit a position. src/solve/layout_sampler.h has the method.
#pragma once

#include <functional>

#include "sweepkit/generate/generate.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// Works as generate() does, with the size and the mines of the position in place of the request's,
/// and always by Method::kReject. Each layout that fits and meets the request is as likely as any
/// other. A flag is a covered cell. Without a mine count, layouts of every count are drawn. Throws
/// Error, with the reason, if no layout fits, and TooHard if they cannot be counted.
void generate_fitting(const Position& position, Request request, const RunOptions& options,
                      const std::function<void(Board board)>& take);

}  // namespace sweepkit
