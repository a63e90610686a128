// Draws layouts that fit a position, each as likely as any other.
//
// A draw goes backwards through the solver's counts, and takes each choice with the share of the
// layouts that it leads to: how many mines the regions have in all, how those are split among them,
// and a path through each region's graph. Then the mines of each box, and those that no hint
// touches, are laid at random. The counts are rounded to 53 bits, and nothing else departs from
// uniform.
//
// Seeds are promised for good, so neither these steps nor the order of the boxes may change what a
// seed draws. A test pins some boards.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "board/bits.h"
#include "simd/random.h"
#include "solve/constraints.h"
#include "solve/layout_counts.h"
#include "solve/scaled_double.h"

namespace sweepkit {

/// Draws a place below `count`, by weights that add up to `whole`.
template <class WeightAt>
std::size_t draw_weighted(std::size_t count, ScaledDouble whole, RandomState& random,
                          WeightAt weight_at) {
    if (count == 1) return 0;
    const ScaledDouble mark = whole * uniform_share(random);
    ScaledDouble sum;
    std::size_t drawn = 0;
    // Rounding may leave the sum short of the mark, and then the last that has a weight is taken.
    for (std::size_t i = 0; i < count && !(mark < sum); ++i) {
        const ScaledDouble weight = weight_at(i);
        if (weight != ScaledDouble()) drawn = i;
        sum += weight;
    }
    return drawn;
}

class LayoutSampler {
  public:
    /// A flag is a covered cell. Without a mine count, the layouts of every count are drawn from.
    /// The position must have no cut edge. Throws TooHard.
    LayoutSampler(const Position& position, Budget& budget);
    LayoutSampler(const LayoutSampler&) = delete;
    LayoutSampler& operator=(const LayoutSampler&) = delete;
    ~LayoutSampler() = default;

    [[nodiscard]] ScaledDouble layouts() const { return layouts_; }
    [[nodiscard]] bool has_layouts() const { return layouts_ != ScaledDouble(); }

    /// Some layout must fit. Threads may draw side by side.
    [[nodiscard]] Board draw(RandomState& random) const;

  private:
    void weigh_totals(int cells_elsewhere);
    void list_cells();
    void index_edges();
    void lay_region(const Regions::Region& region, std::size_t extra, std::vector<Word>& mines,
                    RandomState& random) const;

    Constraints constraints_;
    std::optional<LayoutCounts<ScaledDouble>> counts_;
    /// The mines above the regions' least, if the position has a count.
    std::optional<int> spare_;
    std::vector<ScaledDouble> totals_;  // The weight of each number of those in the regions.
    ScaledDouble sum_of_totals_;
    ScaledDouble layouts_;

    // Cells are numbered by their bits in a Board.
    std::vector<Word> known_mines_;
    std::vector<InplaceVector<int, 8>> boxes_;
    std::vector<int> elsewhere_;

    std::vector<Regions::Edge> edges_;       // In the order of the nodes that they lead to.
    std::vector<std::uint32_t> first_edge_;  // By node.
};

}  // namespace sweepkit
