// The odds come from a pass backwards over the counts of layout_counts.h, where each path is
// weighted by the ways to finish it.
//
// Counts are only ever added and multiplied, within a range in which none can round to 0. So a
// count is 0 exactly when there is no such layout, whatever the rounding of the others.
#include "solve/odds.h"

#include <algorithm>
#include <limits>

#include "solve/layout_counts.h"

namespace sweepkit {
namespace {

template <class Count>
class OddsCounter {
  public:
    OddsCounter(const Regions& regions, Budget& budget)
        : regions_(regions),
          budget_(budget),
          counts_(regions, budget),
          weights_(counts_.ways.size()) {}

    std::optional<Odds> run(int cells_elsewhere, int mines) {
        const Split elsewhere = count_elsewhere(cells_elsewhere, mines - regions_.least());
        if (total_ == Count()) return std::nullopt;
        pass_weights_down();
        boxes_.resize(regions_.boxes().list().size());
        for (const Regions::Region& region : regions_.list()) count_backwards(region);

        Odds odds{std::vector<double>(boxes_.size()), elsewhere.chance(),
                  std::vector<double>(boxes_.size()), ScaledDouble(total_ * left_out_)};
        for (int box = 0; box < std::ssize(boxes_); ++box) {
            const Split& split = boxes_[box];
            odds.boxes[box] = split.chance();
            if (const int cells = counts_.cells_in(box); cells > 1) {
                odds.one_of_two[box] =
                    2 * (split.mine_and_safe / (split.mine + split.safe)) / (cells - 1);
            }
        }
        return odds;
    }

  private:
    struct Split {
        Count mine{};
        Count safe{};
        /// The counts above are of cells in each layout, and this is of pairs.
        Count mine_and_safe{};

        [[nodiscard]] double chance() const {
            if (mine == Count() || safe == Count()) return mine == Count() ? 0 : 1;
            return std::clamp(mine / (mine + safe), std::numeric_limits<double>::min(),
                              1 - std::numeric_limits<double>::epsilon() / 2);
        }
    };

    void pass_weights_down() {
        const std::vector<Count>& ways = counts_.ways;
        for (std::size_t product = counts_.products.size(); product-- > counts_.leaves;) {
            counts_.for_each_term(product, budget_,
                                  [&](std::size_t a, std::size_t b, std::size_t both) {
                                      weights_[a] += weights_[both] * ways[b];
                                      weights_[b] += weights_[both] * ways[a];
                                  });
        }
    }

    /// The `spare` mines are those above the regions' least.
    Split count_elsewhere(int cells, int spare) {
        Split split;
        const std::size_t whole = counts_.products.back().first;
        left_out_ = counts_.for_each_share(cells, spare, [&](int extra, Count weight) {
            const int mines = spare - extra;
            const Count layouts = counts_.ways[whole + extra] * weight;
            weights_[whole + extra] = weight;
            total_ += layouts;
            split.mine += layouts * mines;
            split.safe += layouts * (cells - mines);
        });
        return split;
    }

    void count_backwards(const Regions::Region& region) {
        if (const CountSpan last = counts_.nodes[region.last_node]; last.size == 1) {
            weights_[last.first] = Count(1);
            left_out_ = left_out_ * counts_.ways[last.first];
        }
        const auto edges = regions_.edges(region);
        for (auto edge = edges.end(); edge != edges.begin();) {
            --edge;
            check_budget(budget_, counts_.bytes);
            const CountSpan from = counts_.nodes[edge->from];
            const std::size_t to = counts_.landing(*edge);
            const int cells = counts_.cells_in(edge->box);
            const double choices = kWaysInBox[cells][edge->mines];
            Count layouts{};
            for (std::size_t i = 0; i < from.size; ++i) {
                const Count weight = weights_[to + i] * choices;
                weights_[from.first + i] += weight;
                layouts += counts_.ways[from.first + i] * weight;
            }
            boxes_[edge->box].mine += layouts * edge->mines;
            boxes_[edge->box].safe += layouts * (cells - edge->mines);
            boxes_[edge->box].mine_and_safe += layouts * (edge->mines * (cells - edge->mines));
        }
    }

    const Regions& regions_;
    Budget& budget_;
    LayoutCounts<Count> counts_;
    std::vector<Count> weights_;  // The weighted ways to go on from each node.
    std::vector<Split> boxes_;
    Count total_{};
    Count left_out_{1};  // The factor that all the counts share.
};

}  // namespace

std::optional<Odds> exact_odds(const Regions& regions, int cells, std::int64_t mines,
                               Budget& budget) {
    // No count or ratio of counts is then outside 2^-1000 to 2^1000.
    constexpr int kMostCellsForDoubles = 990;
    if (mines < 0 || mines > cells) return std::nullopt;
    const int elsewhere = cells - regions.boxes().cell_count();
    return cells <= kMostCellsForDoubles
               ? OddsCounter<double>(regions, budget).run(elsewhere, static_cast<int>(mines))
               : OddsCounter<ScaledDouble>(regions, budget).run(elsewhere, static_cast<int>(mines));
}

Odds certainties_of_hints(const Regions& regions) {
    constexpr double kUnseen = -1;
    const std::vector<Boxes::Box>& boxes = regions.boxes().list();
    Odds odds{std::vector(boxes.size(), kUnseen), 0.5};
    for (const Regions::Region& region : regions.list()) {
        for (const Regions::Edge& edge : regions.edges(region)) {
            const double share = static_cast<double>(edge.mines) / boxes[edge.box].cells.size();
            double& chance = odds.boxes[edge.box];
            chance = chance == kUnseen || chance == share ? share : 0.5;
        }
    }
    return odds;
}

std::optional<Odds> find_certainties(const Regions& regions, int cells, std::int64_t mines,
                                     Budget& budget) {
    const int elsewhere = cells - regions.boxes().cell_count();
    const bool count_matters = mines <= regions.most() || mines >= regions.least() + elsewhere;
    if (count_matters) return exact_odds(regions, cells, mines, budget);

    return certainties_of_hints(regions);
}

}  // namespace sweepkit
