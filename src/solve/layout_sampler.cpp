#include "solve/layout_sampler.h"

#include <numeric>

namespace sweepkit {
namespace {

void flip_cell(std::vector<Word>& mines, int cell) {
    mines[cell / kWordBits] ^= Word{1} << cell % kWordBits;
}

/// Lays `count` mines among cells that have none yet. It picks the rarer kind of cell, so that few
/// picks hit one that is taken.
void scatter(std::span<const int> cells, int count, std::vector<Word>& mines, RandomState& random) {
    const auto size = static_cast<int>(cells.size());
    const bool picks_safe = 2 * count > size;
    for (const int cell : cells.first(picks_safe ? size : 0)) flip_cell(mines, cell);
    for (int picks = picks_safe ? size - count : count; picks > 0;) {
        const auto cell = static_cast<unsigned>(cells[uniform_below(size, random)]);
        Word& word = mines[cell / kWordBits];
        const Word is_free = (word >> cell % kWordBits & 1) ^ static_cast<Word>(!picks_safe);
        word ^= is_free << cell % kWordBits;
        picks -= static_cast<int>(is_free);
    }
}

}  // namespace

LayoutSampler::LayoutSampler(const Position& position, Budget& budget)
    : constraints_(position, false) {
    if (!constraints_.use_hints(constraints_.hints, budget)) return;
    const Knowledge& knowledge = constraints_.knowledge;
    if (position.mine_count()) {
        if (knowledge.unknown_mines() < 0 || knowledge.unknown_mines() > knowledge.unknown_cells())
            return;
        spare_ = static_cast<int>(knowledge.unknown_mines()) - constraints_.regions.least();
    }
    counts_.emplace(constraints_.regions, budget);
    list_cells();
    weigh_totals(static_cast<int>(elsewhere_.size()));
    index_edges();
}

void LayoutSampler::weigh_totals(int cells_elsewhere) {
    const CountSpan whole = counts_->products.back();
    const std::span ways = std::span(counts_->ways).subspan(whole.first, whole.size);
    ScaledDouble factor(1);
    if (spare_) {
        totals_.resize(whole.size);
        factor = counts_->for_each_share(
            cells_elsewhere, *spare_,
            [&](int extra, ScaledDouble weight) { totals_[extra] = ways[extra] * weight; });
    } else {
        totals_.assign(ways.begin(), ways.end());
        for (int cell = 0; cell < cells_elsewhere; ++cell) factor = factor * 2.0;
    }
    for (const Regions::Region& region : constraints_.regions.list()) {
        const CountSpan last = counts_->nodes[region.last_node];
        if (last.size == 1) factor = factor * counts_->ways[last.first];
    }
    sum_of_totals_ = std::accumulate(totals_.begin(), totals_.end(), ScaledDouble());
    layouts_ = sum_of_totals_ * factor;
}

void LayoutSampler::list_cells() {
    const SolverGrid& grid = constraints_.grid;
    const Boxes& boxes = constraints_.regions.boxes();
    const auto bits_a_row = static_cast<int>(words_for(grid.cols())) * kWordBits;
    known_mines_.resize(grid.rows() * words_for(grid.cols()));
    boxes_.resize(boxes.list().size());
    elsewhere_.reserve(constraints_.knowledge.unknown_cells());
    for (int row = 0; row < grid.rows(); ++row) {
        for (int col = 0, index = grid.index_of({row, 0}); col < grid.cols(); ++col, ++index) {
            const Knowledge::Status status = constraints_.knowledge.status(index);
            const int cell = row * bits_a_row + col;
            if (status == Knowledge::kMine) flip_cell(known_mines_, cell);
            if (status != Knowledge::kUnknown) continue;
            const int box = boxes.at(index);
            box == Boxes::kNone ? elsewhere_.push_back(cell) : boxes_[box].push_back(cell);
        }
    }
}

void LayoutSampler::index_edges() {
    const Regions& regions = constraints_.regions;
    // The counts are kept two places on, so that filling in the edges leaves each node's first.
    first_edge_.assign(regions.nodes().size() + 2, 0);
    for (const Regions::Region& region : regions.list()) {
        for (const Regions::Edge& edge : regions.edges(region)) ++first_edge_[edge.to + 2];
    }
    std::partial_sum(first_edge_.begin(), first_edge_.end(), first_edge_.begin());
    edges_.resize(first_edge_.back());
    for (const Regions::Region& region : regions.list()) {
        for (const Regions::Edge& edge : regions.edges(region))
            edges_[first_edge_[edge.to + 1]++] = edge;
    }
}

void LayoutSampler::lay_region(const Regions::Region& region, std::size_t extra,
                               std::vector<Word>& mines, RandomState& random) const {
    const LayoutCounts<ScaledDouble>& counts = *counts_;
    std::size_t place = counts.nodes[region.last_node].first + extra;
    for (std::uint32_t node = region.last_node; node != region.first_node;) {
        const Regions::Edge* const into = &edges_[first_edge_[node]];
        const auto ways_through = [&](std::size_t i) {
            const CountSpan from = counts.nodes[into[i].from];
            const std::size_t offset = place - counts.landing(into[i]);  // It may wrap round.
            if (offset >= from.size) return ScaledDouble();
            return counts.ways[from.first + offset] *
                   kWaysInBox[boxes_[into[i].box].size()][into[i].mines];
        };
        const Regions::Edge& edge = into[draw_weighted(first_edge_[node + 1] - first_edge_[node],
                                                       counts.ways[place], random, ways_through)];
        scatter({boxes_[edge.box].begin(), boxes_[edge.box].end()}, edge.mines, mines, random);
        place = counts.nodes[edge.from].first + place - counts.landing(edge);
        node = edge.from;
    }
}

Board LayoutSampler::draw(RandomState& random) const {
    const LayoutCounts<ScaledDouble>& counts = *counts_;
    std::vector<std::size_t> extras(counts.products.size());
    extras.back() = draw_weighted(totals_.size(), sum_of_totals_, random,
                                  [&](std::size_t extra) { return totals_[extra]; });
    for (std::size_t product = extras.size(); product-- > counts.leaves;) {
        const std::size_t factor = counts.first_factor(product);
        const CountSpan a = counts.products[factor];
        const CountSpan b = counts.products[factor + 1];
        const std::size_t both = extras[product];
        const std::size_t least = both - std::min(both, b.size - 1);
        extras[factor] = least + draw_weighted(std::min(both, a.size - 1) + 1 - least,
                                               counts.ways[counts.products[product].first + both],
                                               random, [&](std::size_t i) {
                                                   return counts.ways[a.first + least + i] *
                                                          counts.ways[b.first + both - least - i];
                                               });
        extras[factor + 1] = both - extras[factor];
    }

    std::vector<Word> mines = known_mines_;
    std::size_t leaf = 0;
    for (const Regions::Region& region : constraints_.regions.list())
        lay_region(region, counts.nodes[region.last_node].size > 1 ? extras[++leaf] : 0, mines,
                   random);
    if (spare_) {
        scatter(elsewhere_, *spare_ - static_cast<int>(extras.back()), mines, random);
    } else {
        for (const int cell : elsewhere_) {
            if (next_random(random) >> 31 != 0) flip_cell(mines, cell);
        }
    }
    Board board(constraints_.grid.rows(), constraints_.grid.cols());
    board.set_bits(mines);
    return board;
}

}  // namespace sweepkit
