// Layouts are counted by their number of mines: forwards along each region's graph, then over all
// regions, and then backwards, where each path is weighted by the ways to finish it.
//
// Counts are only ever added and multiplied, within a range in which none can round to 0. So a
// count is 0 exactly when there is no such layout, whatever the rounding of the others.
#include "solve/odds.h"

#include <algorithm>
#include <array>
#include <limits>

namespace sweepkit {
namespace {

constexpr auto kChoose = [] {
    std::array<std::array<double, 9>, 9> choose{};
    for (std::size_t n = 0; n < choose.size(); ++n) {
        choose[n][0] = 1;
        for (std::size_t k = 1; k <= n; ++k) choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
    }
    return choose;
}();

template <class Count>
class LayoutCounter {
  public:
    LayoutCounter(const Regions& regions, Budget& budget) : regions_(regions), budget_(budget) {}

    std::optional<Odds> run(int cells_elsewhere, int mines) {
        make_room();
        for (const Regions::Region& region : regions_.list()) count_forwards(region);
        const std::size_t whole = multiply_regions();
        const Split elsewhere =
            count_elsewhere(products_[whole], cells_elsewhere, mines - regions_.least());
        if (total_ == Count()) return std::nullopt;
        pass_weights_down();
        boxes_.resize(regions_.boxes().list().size());
        for (const Regions::Region& region : regions_.list()) count_backwards(region);

        Odds odds{std::vector<double>(boxes_.size()), elsewhere.chance(),
                  std::vector<double>(boxes_.size()), ScaledDouble(total_ * left_out_)};
        for (int box = 0; box < std::ssize(boxes_); ++box) {
            const Split& split = boxes_[box];
            odds.boxes[box] = split.chance();
            if (cells_in(box) > 1) {
                odds.one_of_two[box] =
                    2 * (split.mine_and_safe / (split.mine + split.safe)) / (cells_in(box) - 1);
            }
        }
        return odds;
    }

  private:
    /// A count for each number of mines, from the least, in both `ways_` and `weights_`.
    struct Span {
        std::size_t first;
        std::size_t size;
    };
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

    /// Products 0 to n - 1 are the regions whose mines vary, and product n + i is that of products
    /// 2i and 2i + 1. So each is about as long as the one that it is multiplied by.
    void make_room() {
        std::uint64_t size = 0;
        const auto take = [&](std::size_t count) {
            size += count;
            return Span{static_cast<std::size_t>(size - count), count};
        };
        nodes_.reserve(regions_.nodes().size());
        for (const Regions::Node& node : regions_.nodes())
            nodes_.push_back(take(node.leads_on ? node.most - node.least + 1 : 0));
        products_.push_back(take(1));
        for (const Regions::Region& region : regions_.list()) {
            if (nodes_[region.last_node].size > 1) products_.push_back(nodes_[region.last_node]);
        }
        leaves_ = products_.size();
        for (std::size_t i = 0; i + 1 < products_.size(); i += 2)
            products_.push_back(take(products_[i].size + products_[i + 1].size - 1));
        bytes_ = regions_.bytes() + 2 * size * sizeof(Count) + nodes_.size() * sizeof(Span);
        check_budget(budget_, bytes_);
        ways_.resize(size);
        weights_.resize(size);
        ways_[products_[0].first] = Count(1);
    }

    /// Where the counts of an edge's start lie among those of its end.
    [[nodiscard]] std::size_t landing(const Regions::Edge& edge) const {
        const auto& nodes = regions_.nodes();
        return nodes_[edge.to].first + (nodes[edge.from].least + edge.mines - nodes[edge.to].least);
    }
    [[nodiscard]] int cells_in(int box) const { return regions_.boxes().list()[box].cells.size(); }

    void count_forwards(const Regions::Region& region) {
        ways_[nodes_[region.first_node].first] = Count(1);
        for (const Regions::Edge& edge : regions_.edges(region)) {
            check_budget(budget_, bytes_);
            const Span from = nodes_[edge.from];
            const std::size_t to = landing(edge);
            const double choices = kChoose[cells_in(edge.box)][edge.mines];
            for (std::size_t i = 0; i < from.size; ++i)
                ways_[to + i] += ways_[from.first + i] * choices;
        }
    }

    std::size_t multiply_regions() {
        for (std::size_t product = leaves_; product < products_.size(); ++product) {
            for_each_term(product, [&](std::size_t a, std::size_t b, std::size_t both) {
                ways_[both] += ways_[a] * ways_[b];
            });
        }
        return products_.size() - 1;
    }

    void pass_weights_down() {
        for (std::size_t product = products_.size(); product-- > leaves_;) {
            for_each_term(product, [&](std::size_t a, std::size_t b, std::size_t both) {
                weights_[a] += weights_[both] * ways_[b];
                weights_[b] += weights_[both] * ways_[a];
            });
        }
    }

    template <class Visit>
    void for_each_term(std::size_t product, Visit visit) {
        const Span a = products_[2 * (product - leaves_)];
        const Span b = products_[2 * (product - leaves_) + 1];
        const std::size_t both = products_[product].first;
        for (std::size_t i = 0; i < a.size; ++i) {
            check_budget(budget_, bytes_);
            for (std::size_t j = 0; j < b.size; ++j) visit(a.first + i, b.first + j, both + i + j);
        }
    }

    /// The `spare` mines are those above the regions' least. The odds need only the ratios of the
    /// weights, so the first binomial is left out of them.
    Split count_elsewhere(Span whole, int cells, int spare) {
        Split split;
        Count weight(1);
        const int last = std::min(spare, static_cast<int>(whole.size) - 1);
        for (int taken = 0; taken < std::min(spare, cells - spare); ++taken)
            left_out_ = left_out_ * (static_cast<double>(cells - taken) / (taken + 1));
        for (int extra = std::max(spare - cells, 0); extra <= last; ++extra) {
            const int mines = spare - extra;
            const Count layouts = ways_[whole.first + extra] * weight;
            weights_[whole.first + extra] = weight;
            total_ += layouts;
            split.mine += layouts * mines;
            split.safe += layouts * (cells - mines);
            weight = weight * (static_cast<double>(mines) / (cells - mines + 1));
        }
        return split;
    }

    void count_backwards(const Regions::Region& region) {
        if (const Span last = nodes_[region.last_node]; last.size == 1) {
            weights_[last.first] = Count(1);
            left_out_ = left_out_ * ways_[last.first];
        }
        const auto edges = regions_.edges(region);
        for (auto edge = edges.end(); edge != edges.begin();) {
            --edge;
            check_budget(budget_, bytes_);
            const Span from = nodes_[edge->from];
            const std::size_t to = landing(*edge);
            const int cells = cells_in(edge->box);
            const double choices = kChoose[cells][edge->mines];
            Count layouts{};
            for (std::size_t i = 0; i < from.size; ++i) {
                const Count weight = weights_[to + i] * choices;
                weights_[from.first + i] += weight;
                layouts += ways_[from.first + i] * weight;
            }
            boxes_[edge->box].mine += layouts * edge->mines;
            boxes_[edge->box].safe += layouts * (cells - edge->mines);
            boxes_[edge->box].mine_and_safe += layouts * (edge->mines * (cells - edge->mines));
        }
    }

    const Regions& regions_;
    Budget& budget_;
    std::uint64_t bytes_ = 0;
    std::vector<Span> nodes_;
    std::vector<Span> products_;
    std::size_t leaves_ = 0;
    std::vector<Count> ways_;     // The layouts that lead to each node.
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
               ? LayoutCounter<double>(regions, budget).run(elsewhere, static_cast<int>(mines))
               : LayoutCounter<ScaledDouble>(regions, budget)
                     .run(elsewhere, static_cast<int>(mines));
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
