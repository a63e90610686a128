// Percentiles and rarity for many boards, with each size sampled once.
//
// For the four levels, either way round, percentiles come from tables of 10^9 boards each, with a
// standard error of at most 0.002. Where under 10,000 of those boards are as extreme, 64 chains of
// the tails take over. `make tables` remakes both.
//
// Any other size is sampled once, with seed 0: a million boards, or 2^29 cells' worth of larger
// ones, but at least 100. Where under 30 are as extreme, one short chain takes over, for up to
// 1,024 cells.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "sweepkit/generate/sample.h"

namespace sweepkit {

/// Any thread may use it.
class Percentiles {
  public:
    Percentiles(OtherSizes others, int threads) : others_(others), threads_(threads) {}

    std::optional<double> of(BoardSize size, std::int64_t bbbv);
    std::optional<double> rarity(BoardSize size, std::int64_t bbbv);
    /// Returns the share of all layouts with a 3BV in the range, or nothing where none of them was
    /// reached.
    std::optional<double> share(BoardSize size, Range range);

  private:
    struct Sampled {
        double total = 0;
        std::int64_t least = 0;
        std::vector<std::uint32_t> boards;               ///< By 3BV, from the least.
        std::optional<std::vector<float>> log10_shares;  ///< By 3BV, from 0, once they are needed.
    };
    class Table;

    std::optional<Table> table_of(BoardSize size);

    OtherSizes others_;
    int threads_;
    std::mutex mutex_;
    std::map<std::array<std::int64_t, 3>, Sampled> sampled_;
};

}  // namespace sweepkit
