#include "generate/percentile.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

#include "generate/recipe.h"

namespace sweepkit {
namespace {

struct LevelTable {
    BoardSize size;
    std::span<const std::uint32_t> boards;  ///< By 3BV, from 0.
};

#include "generate/level_tables.inc"

double percentile_in(std::span<const std::uint32_t> boards, std::int64_t bbbv) {
    const auto counted =
        boards.first(std::clamp<std::int64_t>(bbbv, -1, std::ssize(boards) - 1) + 1);
    const std::int64_t sum = std::accumulate(counted.begin(), counted.end(), std::int64_t{0});
    return 100 * static_cast<double>(sum) / kBoardsALevel;
}

}  // namespace

std::optional<double> Percentiles::of(BoardSize size, std::int64_t bbbv) {
    if (size.rows > size.cols) std::swap(size.rows, size.cols);  // Turning keeps the 3BV.
    for (const LevelTable& table : kLevelTables) {
        if (table.size == size) return percentile_in(table.boards, bbbv);
    }
    if (others_ == OtherSizes::kUndefined || size.rows == 0) return std::nullopt;

    const std::scoped_lock lock(mutex_);
    Histogram& histogram = sampled_[{size.rows, size.cols, size.mines}];
    if (histogram.count() == 0) {
        const Recipe checked = recipe_of({size});
        const std::int64_t count =
            std::clamp<std::int64_t>((1 << 29) / checked.free_count, 100, 1'000'000);
        histogram = sample({size}, {.count = count, .threads = threads_}).bbbv;
    }
    return histogram.percentile(bbbv);
}

std::optional<double> bbbv_percentile(const BoardSize& size, std::int64_t bbbv, OtherSizes others) {
    return Percentiles(others, 0).of(size, bbbv);
}

}  // namespace sweepkit
