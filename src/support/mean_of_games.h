// A running mean with its confidence interval.
#pragma once

#include <optional>

namespace sweepkit {

/// A figure with its 95% confidence interval, which one game does not give.
struct Estimate {
    double value = 0;
    std::optional<double> low{};
    std::optional<double> high{};
};

/// The mean of a figure that each game has. Games are taken to be independent, as clicks are not.
class MeanOfGames {
  public:
    /// With fewer games, nothing is sure.
    static constexpr int kFewestGames = 5;

    void add(double value);

    [[nodiscard]] double mean() const { return games_ > 0 ? sum_ / games_ : 0; }
    /// With Student's interval, all multiplied by `factor`.
    [[nodiscard]] Estimate estimate(double factor = 1) const;
    /// Whether chance alone would give a mean so far above 0 less than once in a thousand times.
    /// That leaves room for the dozen figures that are tried.
    [[nodiscard]] bool is_surely_positive() const;

  private:
    [[nodiscard]] double margin(double normal_quantile) const;

    double games_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

}  // namespace sweepkit
