#include "clicks/sweep_order.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "clicks/arrangement.h"
#include "simd/random.h"

namespace sweepkit {
namespace {

/// A straight frontier: how far a step along a part's long and short sides puts a cell back.
struct Slant {
    int along;
    int across;
};

constexpr std::array<Slant, 16> kSlants{{{512, 1},
                                         {512, -1},
                                         {64, 33},
                                         {64, -33},
                                         {64, 63},
                                         {64, -63},
                                         {64, 17},
                                         {64, -17},
                                         {64, 47},
                                         {64, -47},
                                         {1, 512},
                                         {-1, 512},
                                         {33, 64},
                                         {-33, 64},
                                         {47, 64},
                                         {-47, 64}}};

bool is_wide(const std::vector<Cell>& cells) {
    Cell least = cells.front();
    Cell most = least;
    for (const auto [row, col] : cells) {
        least = {std::min(least.row, row), std::min(least.col, col)};
        most = {std::max(most.row, row), std::max(most.col, col)};
    }
    return most.col - least.col > most.row - least.row;
}

/// Looks for an order of a part, for as long as the sweep would still take much longer. Effort is
/// in moves of a candidate, each of which takes about as long as a state of the sweep.
class OrderSearch {
  public:
    OrderSearch(const Nets& nets, std::vector<Cell> cells, Budget& budget)
        : nets_(nets),
          cells_(std::move(cells)),
          size_(static_cast<double>(cells_.size())),
          budget_(budget) {}

    std::vector<int> run() {
        constexpr double kEffortForSlants = 0.03;
        constexpr double kEffortInAll = 0.15;
        const bool wide = is_wide(cells_);
        for (const Slant slant : kSlants) {
            try_slant(slant, wide);
            if (!may_spend(kEffortForSlants)) break;
        }
        while (may_spend(kEffortInAll)) try_bulge();
        return best_->order();
    }

  private:
    // In work for each candidate: a sweep that is quick enough, and one that no order would save.
    static constexpr double kQuick = 100;
    static constexpr double kHopeless = 1e12;

    bool may_spend(double share) {
        constexpr double kMostMovesEach = 500;
        const double each = least_ / size_;
        return each > kQuick && each < kHopeless &&
               spent_ < size_ * std::min(share * std::sqrt(each), kMostMovesEach) &&
               budget_.has_time();
    }

    void try_slant(Slant slant, bool wide) {
        SortKeys keys;
        for (auto [along, across] : cells_) {
            if (wide) std::swap(along, across);
            keys.emplace_back(along * slant.along + across * slant.across, keys.size());
        }
        Arrangement tried(nets_, std::move(keys));
        const std::vector<int> all = tried.order();
        settle(std::move(tried), all, 0.95);
    }

    /// Moving one candidate at a time cannot take the frontier past a crowd of mines. So this
    /// pushes a round piece of the best one ahead or behind, mostly where the sweep is slow.
    void try_bulge() {
        constexpr double kPlacesACell = 20;
        constexpr double kMargin = 2;
        constexpr double kKeysAPlace = 64;
        const Cell middle = cells_[best_->candidate_at(uniform_share(random_) * least_)];
        const auto radius = static_cast<double>(3 + random_below(6, random_));
        const double sign = random_below(2, random_) == 0 ? 1 : -1;
        const double slope = sign * kPlacesACell * (0.5 + uniform_share(random_));
        SortKeys keys;
        keys.reserve(cells_.size());
        std::vector<int> moved;
        for (const int candidate : best_->order()) {
            const std::int64_t down = cells_[candidate].row - middle.row;
            const std::int64_t across = cells_[candidate].col - middle.col;
            const double depth =
                radius - std::sqrt(static_cast<double>(down * down + across * across));
            if (depth > -kMargin) moved.push_back(candidate);
            const double place = static_cast<double>(keys.size()) + slope * std::max(depth, 0.0);
            keys.emplace_back(static_cast<std::int64_t>(kKeysAPlace * place), candidate);
        }
        spent_ += size_ / 8;  // This is for the sorting.
        settle(Arrangement(nets_, std::move(keys)), moved, 0.99);
    }

    /// Sifts until a round leaves more than a share of the work, and keeps the result if it is the
    /// best.
    void settle(Arrangement tried, const std::vector<int>& candidates, double share) {
        double work = tried.work();
        while (work > kQuick * size_ && budget_.has_time()) {
            tried.sift(candidates);
            spent_ += static_cast<double>(candidates.size());
            const double before = std::exchange(work, tried.work());
            if (work > share * before || work > 4 * least_) break;
        }
        if (work >= least_) return;
        best_ = std::move(tried);
        least_ = work;
    }

    const Nets& nets_;
    std::vector<Cell> cells_;  // By candidate.
    double size_;
    Budget& budget_;
    RandomState random_ = first_state(0, {});
    std::optional<Arrangement> best_;
    double least_ = HUGE_VAL;
    double spent_ = 0;
};

}  // namespace

std::vector<int> order_sweep(const ChordMap& map, Budget& budget) {
    constexpr int kSmallRim = 24;
    std::vector<int> order;
    std::vector<int> numbers(map.entries.size());
    Budget some_time = budget.share(0.25);
    for (const std::vector<int>& part : parts_of(map, kSmallRim)) {
        std::vector<Cell> cells(part.size());
        for (int i = 0; i < std::ssize(part); ++i) {
            numbers[part[i]] = i;
            cells[i] = map.cell(part[i]);
        }
        const Nets nets(map, part, numbers);
        for (const int number : OrderSearch(nets, std::move(cells), some_time).run())
            order.push_back(part[number]);
    }
    return order;
}

}  // namespace sweepkit
