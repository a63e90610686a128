#include "generate/percentile.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <numeric>
#include <span>
#include <utility>

#include "generate/flat_chain.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kLeast = std::numeric_limits<std::int64_t>::min();

/// For a 3BV that no chain reached.
constexpr float kNever = -std::numeric_limits<float>::infinity();

struct LevelTable {
    BoardSize size;
    // Both go by 3BV, from 0.
    std::span<const std::uint32_t> boards;
    std::span<const float> log10_shares;
};

#include "generate/level_tables.inc"

/// The part of a list by 3BV, from `least`, that is in the range.
template <class Item>
std::span<const Item> within(std::span<const Item> list, std::int64_t least, Range range) {
    const std::int64_t last = least + std::ssize(list) - 1;
    const std::int64_t begin = std::clamp(range.least, least, last + 1);
    const std::int64_t end = std::clamp(range.most, begin - 1, last) + 1;
    return list.subspan(begin - least, end - begin);
}

/// One short chain, which takes a few seconds at the most. Empty for a size that would take longer.
std::vector<float> quick_tails(const BoardSize& size) {
    const std::int64_t cells = size.rows * size.cols;
    if (cells > 1024) return {};
    const Recipe recipe = recipe_of(turned_for_speed({size}));
    FlatChain chain(recipe, 0, FlatChain::usual_rounds(recipe) / 3);
    while (chain.run_round()) {
    }
    std::vector<float> shares(cells + 1, kNever);
    for (const auto& [value, share] : chain.log10_shares())
        shares[value] = static_cast<float>(share);
    return shares;
}

}  // namespace

/// Random boards tell of the middle, and the tails of the rest.
class Percentiles::Table {
  public:
    /// `enough` boards give a share as well as the tails do.
    Table(std::int64_t least, std::span<const std::uint32_t> boards, double total,
          std::int64_t enough, std::function<std::span<const float>()> tails)
        : least_(least),
          boards_(boards),
          total_(total),
          enough_(enough),
          tails_(std::move(tails)) {}

    /// Nothing for a 3BV below all that the boards and the tails reached, of which only a bound is
    /// known.
    [[nodiscard]] std::optional<double> percentile(std::int64_t bbbv) const {
        if (bbbv < 1) return 100 * boards_in({kLeast, bbbv}) / total_;
        const std::optional<double> lower = share({kLeast, bbbv});
        return lower ? std::optional(100 * *lower) : std::nullopt;
    }

    [[nodiscard]] std::optional<double> rarity(std::int64_t bbbv) const {
        const Range lower{kLeast, bbbv};
        const Range higher{bbbv};
        const auto rarer = share(boards_in(lower) <= boards_in(higher) ? lower : higher);
        return rarer ? std::optional(1 / *rarer) : std::nullopt;
    }

    [[nodiscard]] std::optional<double> share(Range range) const {
        const double boards = boards_in(range);
        double share = 0;
        if (boards < static_cast<double>(enough_)) {
            for (const double log10_share : within(tails_(), 0, range))
                share += std::pow(10, log10_share);
        }
        if (!std::isnormal(share)) share = boards / total_;
        return share > 0 ? std::optional(share) : std::nullopt;
    }

  private:
    [[nodiscard]] double boards_in(Range range) const {
        const auto some = within(boards_, least_, range);
        return static_cast<double>(std::accumulate(some.begin(), some.end(), std::int64_t{0}));
    }

    std::int64_t least_;
    std::span<const std::uint32_t> boards_;
    double total_;
    std::int64_t enough_;
    std::function<std::span<const float>()> tails_;
};

std::optional<Percentiles::Table> Percentiles::table_of(BoardSize size) {
    if (size.rows > size.cols) std::swap(size.rows, size.cols);  // Turning keeps the 3BV.
    for (const LevelTable& level : kLevelTables) {
        if (level.size == size)
            return Table(0, level.boards, kBoardsALevel, 10'000,
                         [&level] { return level.log10_shares; });
    }
    if (others_ == OtherSizes::kUndefined || size.rows == 0) return std::nullopt;

    const std::scoped_lock lock(mutex_);
    Sampled& sampled = sampled_[{size.rows, size.cols, size.mines}];
    if (sampled.boards.empty()) {
        const Recipe checked = recipe_of({size});
        const std::int64_t count =
            std::clamp<std::int64_t>((1 << 29) / checked.free_count, 100, 1'000'000);
        const Histogram histogram = sample({size}, {.count = count, .threads = threads_}).bbbv;
        sampled.total = static_cast<double>(count);
        sampled.least = *histogram.min();
        sampled.boards.resize(*histogram.max() - sampled.least + 1);
        for (const auto& [value, boards] : histogram.boards())
            sampled.boards[value - sampled.least] = static_cast<std::uint32_t>(boards);
    }
    return Table(sampled.least, sampled.boards, sampled.total, 30, [this, &sampled, size] {
        const std::scoped_lock tails_lock(mutex_);
        if (!sampled.log10_shares) sampled.log10_shares = quick_tails(size);
        return std::span<const float>(*sampled.log10_shares);
    });
}

std::optional<double> Percentiles::of(BoardSize size, std::int64_t bbbv) {
    const std::optional<Table> table = table_of(size);
    return table ? table->percentile(bbbv) : std::nullopt;
}

std::optional<double> Percentiles::rarity(BoardSize size, std::int64_t bbbv) {
    const std::optional<Table> table = table_of(size);
    return table ? table->rarity(bbbv) : std::nullopt;
}

std::optional<double> Percentiles::share(BoardSize size, Range range) {
    const std::optional<Table> table = table_of(size);
    return table ? table->share(range) : std::nullopt;
}

std::optional<double> bbbv_percentile(const BoardSize& size, std::int64_t bbbv, OtherSizes others) {
    return Percentiles(others, 0).of(size, bbbv);
}

std::optional<double> rarity(const BoardSize& size, std::int64_t bbbv, OtherSizes others) {
    return Percentiles(others, 0).rarity(size, bbbv);
}

}  // namespace sweepkit
