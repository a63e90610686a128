// Proofs that no layout meets a request. Each throws Error with the reason.
#pragma once

#include "generate/recipe.h"

namespace sweepkit {

/// By counting arguments, at once.
void check_bounds(const Request& request, const Recipe& recipe);

/// By testing every layout, if that takes a fraction of a second.
void check_every_layout(const Request& request, const Recipe& recipe);

}  // namespace sweepkit
