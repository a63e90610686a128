// Counts layouts by their number of mines: forwards along each region's graph, and then over all
// regions. The odds and the sampler both go backwards from there.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "solve/regions.h"

namespace sweepkit {

/// The ways to put so many mines in a box of so many cells.
inline constexpr auto kWaysInBox = [] {
    std::array<std::array<double, 9>, 9> choose{};
    for (std::size_t n = 0; n < choose.size(); ++n) {
        choose[n][0] = 1;
        for (std::size_t k = 1; k <= n; ++k) choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
    }
    return choose;
}();

/// The places of a count for each number of mines, from the least.
struct CountSpan {
    std::size_t first;
    std::size_t size;
};

template <class Count>
struct LayoutCounts {
    /// The regions must outlive the counts. Throws TooHard.
    LayoutCounts(const Regions& counted, Budget& budget) : regions(counted) {
        make_room(budget);
        for (const Regions::Region& region : regions.list()) count_forwards(region, budget);
        for (std::size_t product = leaves; product < products.size(); ++product) {
            for_each_term(product, budget, [&](std::size_t a, std::size_t b, std::size_t both) {
                ways[both] += ways[a] * ways[b];
            });
        }
    }

    /// Where the counts of an edge's start lie among those of its end.
    [[nodiscard]] std::size_t landing(const Regions::Edge& edge) const {
        const auto& all = regions.nodes();
        return nodes[edge.to].first + (all[edge.from].least + edge.mines - all[edge.to].least);
    }
    [[nodiscard]] int cells_in(int box) const { return regions.boxes().list()[box].cells.size(); }
    [[nodiscard]] std::size_t first_factor(std::size_t product) const {
        return 2 * (product - leaves);
    }

    template <class Visit>
    void for_each_term(std::size_t product, Budget& budget, Visit visit) const {
        const CountSpan a = products[first_factor(product)];
        const CountSpan b = products[first_factor(product) + 1];
        const std::size_t both = products[product].first;
        for (std::size_t i = 0; i < a.size; ++i) {
            check_budget(budget, bytes);
            for (std::size_t j = 0; j < b.size; ++j) visit(a.first + i, b.first + j, both + i + j);
        }
    }

    /// Visits each number of `extra` mines that the regions may have above their least, with the
    /// ways to lay the rest of the `spare` ones in the `cells` that no clue touches. Those are
    /// given as ratios to the first of them, which is returned.
    template <class Visit>
    [[nodiscard]] Count for_each_share(int cells, int spare, Visit visit) const {
        Count first(1);
        for (int taken = 0; taken < std::min(spare, cells - spare); ++taken)
            first = first * (static_cast<double>(cells - taken) / (taken + 1));
        Count weight(1);
        const int last = std::min(spare, static_cast<int>(products.back().size) - 1);
        for (int extra = std::max(spare - cells, 0); extra <= last; ++extra) {
            visit(extra, weight);
            const int mines = spare - extra;
            weight = weight * (static_cast<double>(mines) / (cells - mines + 1));
        }
        return first;
    }

    const Regions& regions;
    std::uint64_t bytes = 0;  ///< With room for a second count beside each.
    std::vector<CountSpan> nodes;
    /// Product 0 is empty, the next up to `leaves` are the regions whose mines vary, and product
    /// `leaves` + i is that of products 2i and 2i + 1. So each is about as long as the one that it
    /// is multiplied by, and the last is the whole.
    std::vector<CountSpan> products;
    std::size_t leaves = 0;
    std::vector<Count> ways;  ///< The layouts that lead to each node, and those of each product.

  private:
    void make_room(Budget& budget) {
        std::uint64_t size = 0;
        const auto take = [&](std::size_t count) {
            size += count;
            return CountSpan{static_cast<std::size_t>(size - count), count};
        };
        nodes.reserve(regions.nodes().size());
        for (const Regions::Node& node : regions.nodes())
            nodes.push_back(take(node.leads_on ? node.most - node.least + 1 : 0));
        products.push_back(take(1));
        for (const Regions::Region& region : regions.list()) {
            if (nodes[region.last_node].size > 1) products.push_back(nodes[region.last_node]);
        }
        leaves = products.size();
        for (std::size_t i = 0; i + 1 < products.size(); i += 2)
            products.push_back(take(products[i].size + products[i + 1].size - 1));
        bytes = regions.bytes() + 2 * size * sizeof(Count) + nodes.size() * sizeof(CountSpan);
        check_budget(budget, bytes);
        ways.resize(size);
        ways[products[0].first] = Count(1);
    }

    void count_forwards(const Regions::Region& region, Budget& budget) {
        ways[nodes[region.first_node].first] = Count(1);
        for (const Regions::Edge& edge : regions.edges(region)) {
            check_budget(budget, bytes);
            const CountSpan from = nodes[edge.from];
            const std::size_t to = landing(edge);
            const double choices = kWaysInBox[cells_in(edge.box)][edge.mines];
            for (std::size_t i = 0; i < from.size; ++i)
                ways[to + i] += ways[from.first + i] * choices;
        }
    }
};

}  // namespace sweepkit
