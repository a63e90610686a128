// Backpropagation through the two networks.
#pragma once

#include "examples.h"

namespace sweepkit::train {

// Each adds its example's part to the gradient, and returns its squared error.
float add_gradient(const Weights& weights, const ChanceExample& example, Weights& gradient);
float add_gradient(const Weights& weights, const std::vector<Candidate>& ranking,
                   Weights& gradient);
float add_gradient(const Weights& weights, const std::vector<GuessExample>& comparison,
                   Weights& gradient);

}  // namespace sweepkit::train
