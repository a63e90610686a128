// How 3BV and openings are distributed over random boards, and how rare a 3BV is.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "sweepkit/generate/generate.h"

namespace sweepkit {

/// The least value that a share of the boards do not exceed.
struct Quantile {
    std::int64_t value = 0;
    /// Holds the quantile of all layouts with a confidence of 95%. An end is missing where there
    /// were too few boards to set it.
    std::optional<std::int64_t> low{};
    std::optional<std::int64_t> high{};
};

/// How many boards have each value. A figure that needs more boards than there are is empty.
class Histogram {
  public:
    /// An empty one, for every layout there is. Its figures then have no error.
    [[nodiscard]] static Histogram exact() {
        Histogram histogram;
        histogram.is_exact_ = true;
        return histogram;
    }
    [[nodiscard]] bool is_exact() const noexcept { return is_exact_; }

    /// Throws Error for a negative number of boards.
    void add(std::int64_t value, std::int64_t boards = 1);
    Histogram& operator+=(const Histogram& other);

    /// No value in it has 0 boards.
    [[nodiscard]] const std::map<std::int64_t, std::int64_t>& boards() const noexcept {
        return boards_;
    }
    [[nodiscard]] std::int64_t count() const noexcept { return count_; }
    [[nodiscard]] std::optional<std::int64_t> min() const;
    [[nodiscard]] std::optional<std::int64_t> max() const;
    [[nodiscard]] std::optional<double> mean() const;
    /// With n - 1 as the divisor, or n if it is exact.
    [[nodiscard]] std::optional<double> sd() const;
    /// The standard error of the mean.
    [[nodiscard]] std::optional<double> mean_error() const;
    /// Throws Error unless `percent` is from 0 to 100.
    [[nodiscard]] std::optional<Quantile> quantile(double percent) const;
    /// The share of the boards with this value or less, in percent.
    [[nodiscard]] std::optional<double> percentile(std::int64_t value) const;

    friend bool operator==(const Histogram&, const Histogram&) = default;

  private:
    std::map<std::int64_t, std::int64_t> boards_;
    std::int64_t count_ = 0;
    bool is_exact_ = false;
};

/// The boards of `request` from number `first` on, as many as the histograms count.
struct Sample {
    Request request{};
    std::int64_t first = 0;
    bool partial = false;  ///< The run ended early, at the time limit or when asked to.
    Histogram bbbv{};
    Histogram openings{};
};

/// Measures the boards that generate() makes. Throws Error for a request that no layout meets.
[[nodiscard]] Sample sample(const Request& request, const RunOptions& options);

/// Measures every layout that meets the request, whatever the seed, `first` and `count`. Throws
/// Error at once if there are too many, and TimeLimit or Cancelled if it ends early.
[[nodiscard]] Sample exact_sample(const Request& request, const RunOptions& options = {});

/// What to do for a size that is not one of the levels, either way round.
enum class OtherSizes : std::uint8_t {
    kUndefined,
    /// Sample with seed 0: a million boards, or for larger ones 2^29 cells' worth, but at least
    /// 100. Where that has too few such boards, and at most 1024 cells, run a short chain of
    /// tails().
    kSample,
};

/// The share of all layouts of this size that have this 3BV or less, in percent. For the levels it
/// comes from tables of 10^9 boards each, and beyond those from tails().
[[nodiscard]] std::optional<double> bbbv_percentile(const BoardSize& size, std::int64_t bbbv,
                                                    OtherSizes others = OtherSizes::kUndefined);

/// N, where one layout in N has a 3BV this low, or this high, whichever is rarer. Also empty for a
/// 3BV beyond all that were reached.
[[nodiscard]] std::optional<double> rarity(const BoardSize& size, std::int64_t bbbv,
                                           OtherSizes others = OtherSizes::kUndefined);

}  // namespace sweepkit
