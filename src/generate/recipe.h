// From a request to its recipe, and from that to a board. simd/recipe.h has the steps.
#pragma once

#include "simd/recipe.h"
#include "sweepkit/generate/generate.h"

namespace sweepkit {

/// Throws Error, with the reason, unless some layout has this size and start.
Recipe recipe_of(const Request& request);

/// Follows the recipe, plainly. The kernel lay_block() is held equal to this.
Board lay_board(const Recipe& recipe, Draw draw);
Board lay_board(const Recipe& recipe, RandomState& random);

}  // namespace sweepkit
