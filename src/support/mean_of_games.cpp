#include "support/mean_of_games.h"

#include <algorithm>
#include <cmath>

namespace sweepkit {

void MeanOfGames::add(double value) {
    ++games_;
    sum_ += value;
    squares_ += value * value;
}

/// Student's quantile comes from the normal one by the series of Cornish and Fisher.
double MeanOfGames::margin(double normal_quantile) const {
    const double z = normal_quantile;
    const double square = z * z;
    const double freedom = games_ - 1;
    const double first = (square + 1) / 4;
    const double second = ((5 * square + 16) * square + 3) / 96;
    const double third = (((3 * square + 19) * square + 17) * square - 15) / 384;
    const double quantile = z * (1 + (first + (second + third / freedom) / freedom) / freedom);
    return quantile * std::sqrt(std::max(squares_ - sum_ * mean(), 0.0) / freedom / games_);
}

Estimate MeanOfGames::estimate(double factor) const {
    if (games_ < 2) return {factor * mean()};
    const double half = margin(1.96);
    return {factor * mean(), factor * (mean() - half), factor * (mean() + half)};
}

bool MeanOfGames::is_surely_positive() const {
    return games_ >= kFewestGames && mean() > margin(3.09);
}

}  // namespace sweepkit
