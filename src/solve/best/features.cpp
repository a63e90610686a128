#include "solve/best/features.h"

#include <bit>
#include <cmath>

#include "solve/best/fifty_fifties.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

constexpr std::uint32_t kOwnBit = 1 << 9;

float flag(bool holds) {
    return holds ? 1 : 0;
}

float log_scaled(double count, double most) {
    return static_cast<float>(rough_log2(1 + std::min(count, most)) / 8);
}

/// Small risks differ by little, and matter most.
float small_risk(float risk) {
    return 4 * std::min(risk, 0.35F);
}

/// Visits a set of cells that has a byte of bits a row, from the index of its first bit.
template <class Visit>
void for_each_cell(std::uint64_t cells, int corner, int stride, Visit visit) {
    for (; cells != 0; cells &= cells - 1) {
        const int bit = std::countr_zero(cells);
        visit(corner + bit / 8 * stride + bit % 8, bit);
    }
}

}  // namespace

FeatureFinder::FeatureFinder(const SolverGrid& grid) : sites_(grid.buffer_size()), pockets_(grid) {}

const Features& FeatureFinder::of(const SolvedPosition& position) {
    find_hints(position);
    summarise_regions(position);
    pockets_.find(position);
    features_.past_fifty_fifties = chance_past_fifty_fifties(position, &fifty_fifty_shares_);
    features_.cells.clear();
    features_.neighbours.clear();
    for (const int cell : position.safe()) {
        if (fresh_neighbours(position, cell) != 0) add_cell(position, cell);
    }
    features_.safe_cells = features_.cells.size();
    for (const int cell : position.border()) add_cell(position, cell);
    for (const int cell : with_hint_within_) {
        if (position.is_unknown(cell) && !position.is_on_border(cell)) add_cell(position, cell);
    }
    for (const int cell : pockets_.cells()) {
        if (sites_[cell].place < 0) add_cell(position, cell);
    }
    features_.board = of_board(position);
    return features_;
}

bool FeatureFinder::is_plain(const SolvedPosition& position, int cell) const {
    return !position.is_on_border(cell) && sites_[cell].within_count == 0 &&
           pockets_.at(cell) == nullptr;
}

void FeatureFinder::find_hints(const SolvedPosition& position) {
    for (std::vector<int>* cells : {&with_hint_within_, &changed_}) {
        for (const int cell : *cells) sites_[cell] = {};
        cells->clear();
    }
    const Knowledge& knowledge = position.knowledge();
    for (const int hint : knowledge.hints()) {
        const int count = knowledge.unknown_near(hint);
        if (count == 0) continue;
        const std::uint64_t cells = knowledge.unknown_block(hint);
        sites_[hint].hint_cells = static_cast<std::uint32_t>(cells);
        changed_.push_back(hint);
        const auto cols = static_cast<std::uint8_t>(cells | cells >> 8 | cells >> 16);
        const int top = std::countr_zero(cells) / 8;
        const int bottom = (63 - std::countl_zero(cells)) / 8;
        for (int row = bottom - 2; row <= top; ++row) {
            for (int col = 5 - std::countl_zero(cols); col <= std::countr_zero(cols); ++col) {
                const int cell = hint + row * position.grid().stride() + col;
                Site& site = sites_[cell];
                if (count <= site.within_count) continue;
                if (site.within_count == 0) with_hint_within_.push_back(cell);
                site.within = static_cast<std::uint32_t>(cells << 18 >> (18 + 8 * row + col));
                site.within_count = count;
            }
        }
    }
}

void FeatureFinder::summarise_regions(const SolvedPosition& position) {
    // Boxes that are tied lie near each other in a region's order.
    constexpr std::size_t kBoxesCompared = 8;
    const Regions& regions = position.regions();
    const std::vector<Boxes::Box>& boxes = regions.boxes().list();
    const std::vector<double>& risks = position.odds().boxes;
    boxes_.assign(boxes.size(), {});
    regions_.clear();
    for (const Regions::Region& region : regions.list()) {
        order_.clear();
        for (const Regions::Edge& edge : regions.edges(region)) {
            if ((order_.empty() || order_.back() != edge.box) &&
                position.is_unknown(boxes[edge.box].cells[0]))
                order_.push_back(edge.box);
        }
        const Regions::Node& last = regions.nodes()[region.last_node];
        RegionSummary summary{.spread = last.most - last.least};
        for (std::size_t i = 0; i < order_.size(); ++i) {
            const int box = order_[i];
            boxes_[box].region = static_cast<int>(regions_.size());
            summary.least_risk = std::min(summary.least_risk, static_cast<float>(risks[box]));
            for (std::size_t j = i - std::min(i, kBoxesCompared); j < i; ++j) {
                const int other = order_[j];
                const float same = flag(std::abs(risks[box] - risks[other]) < 1e-9);
                const float opposite = flag(std::abs(risks[box] + risks[other] - 1) < 1e-9);
                for (const int some : {box, other}) {
                    boxes_[some].same_risk += same;
                    boxes_[some].opposite_risk += opposite;
                }
            }
            summary.cells += boxes[box].cells.size();
        }
        regions_.push_back(summary);
    }
    const int stride = position.grid().stride();
    const auto for_each_unknown_near = [&](int cell, auto visit) {
        for_each_cell(position.knowledge().unknown_block(cell), cell - stride - 1, stride,
                      [&](int near, int) { visit(position.box_of(near)); });
    };
    for (const int cell : position.safe()) {
        for_each_unknown_near(cell, [&](int box) {
            if (box != Boxes::kNone) regions_[boxes_[box].region].touches_safe_cell = true;
        });
    }
    for (const int cell : position.border()) {
        if (position.box_of(cell) == Boxes::kNone) continue;
        int& untouched = regions_[boxes_[position.box_of(cell)].region].untouched_near;
        for_each_unknown_near(cell,
                              [&](int box) { untouched += static_cast<int>(box == Boxes::kNone); });
    }
}

void FeatureFinder::add_cell(const SolvedPosition& position, int cell) {
    const auto place = static_cast<std::uint32_t>(features_.cells.size());
    features_.cells.push_back(of_cell(position, cell));
    for (const int step : position.grid().steps()) {
        if (const int other = sites_[cell + step].place; other >= 0)
            features_.neighbours.push_back({static_cast<std::uint32_t>(other), place});
    }
    sites_[cell].place = static_cast<int>(place);
    changed_.push_back(cell);
}

/// The unknown neighbours whose mines no hint counts already. With none, the cell tells nothing.
std::uint32_t FeatureFinder::fresh_neighbours(const SolvedPosition& position, int cell) const {
    return position.knowledge().unknown_block(cell) & ~kOwnBit & ~sites_[cell].within;
}

/// Two hints free the cells that only one touches, if those of the other alone are all mines.
FeatureFinder::PairProgress FeatureFinder::pair_progress(const SolvedPosition& position,
                                                         int cell) const {
    const int stride = position.grid().stride();
    // These sets are of the 7x7 block round the cell.
    constexpr int kMiddle = 18;
    const std::uint64_t own = (position.knowledge().unknown_block(cell) & ~kOwnBit) << kMiddle;
    struct Alike {
        float safe = 1;
        float mines = 1;
        float count = 0;
    };
    const auto chances_of = [&](std::uint64_t cells) {
        Alike all;
        for_each_cell(cells, cell - 3 * stride - 3, stride, [&](int near, int) {
            all = {all.safe * (1 - position.risk(near)), all.mines * position.risk(near),
                   all.count + 1};
        });
        return all;
    };
    std::uint64_t hints = 0;
    for (int row = 0; row < 5; ++row) {
        for (int col = 0; col < 5; ++col) {
            const bool is_hint = sites_[cell + (row - 2) * stride + col - 2].hint_cells != 0;
            hints |= static_cast<std::uint64_t>(is_hint) << (8 * row + col);
        }
    }
    PairProgress progress;
    for_each_cell(hints, cell - 2 * stride - 2, stride, [&](int hint, int shift) {
        const std::uint64_t all = std::uint64_t{sites_[hint].hint_cells} << shift;
        const std::uint64_t theirs = all & ~(std::uint64_t{kOwnBit} << kMiddle);
        if (theirs != all)
            progress.fewest_cells =
                std::min(progress.fewest_cells, position.knowledge().unknown_near(hint));
        const std::uint64_t shared = theirs & own;
        if ((shared & (shared - 1)) == 0) return;
        const Alike here = chances_of(own & ~theirs);
        const Alike there = chances_of(theirs & ~own);
        const float frees_here = flag(here.count > 0) * here.safe * there.mines;
        const float frees_there = flag(there.count > 0) * there.safe * here.mines;
        progress.chance = std::max(progress.chance, frees_here + frees_there);
        progress.cells =
            std::max(progress.cells, frees_here * here.count + frees_there * there.count);
    });
    return progress;
}

CellFeatures FeatureFinder::of_cell(const SolvedPosition& position, int cell) const {
    if (const int place = sites_[cell].place; place >= 0) return features_.cells[place];
    const Knowledge& knowledge = position.knowledge();
    const int stride = position.grid().stride();
    const std::uint32_t fresh = fresh_neighbours(position, cell);
    const int own_box = position.is_unknown(cell) ? position.box_of(cell) : Boxes::kNone;
    float neighbours = 0;
    float untouched = 0;
    float room_behind = 0;
    float alike = 0;
    float fresh_count = 0;
    float mines = 0;
    float no_mines = 1;
    float no_fresh_mines = 1;
    float all_fresh_mines = 1;
    float variance = 0;
    for_each_cell(knowledge.unknown_block(cell) & ~kOwnBit, cell - stride - 1, stride,
                  [&](int near, int bit) {
                      const float risk = position.risk(near);
                      const auto is_fresh = static_cast<float>(fresh >> bit & 1);
                      const float is_untouched = flag(position.box_of(near) == Boxes::kNone);
                      neighbours += 1;
                      untouched += is_untouched;
                      room_behind += is_untouched * flag(knowledge.unknown_near(near) == 9);
                      alike += flag(position.box_of(near) == own_box);
                      fresh_count += is_fresh;
                      mines += risk;
                      no_mines *= 1 - risk;
                      no_fresh_mines *= 1 - is_fresh * risk;
                      all_fresh_mines *= 1 - is_fresh * (1 - risk);
                      variance += is_fresh * risk * (1 - risk);
                  });
    const auto walls = [&](int a, int b) {
        return flag(position.risk(cell + a) == 1) + flag(position.risk(cell - a) == 1) +
               flag(position.risk(cell + b) == 1) + flag(position.risk(cell - b) == 1);
    };
    int safe_near = 0;
    int off_board = 0;
    for (const int step : position.grid().steps()) {
        const Knowledge::Status status = knowledge.status(cell + step);
        safe_near += static_cast<int>(status == Knowledge::kSafe) &
                     static_cast<int>(!knowledge.is_open(cell + step));
        off_board += static_cast<int>(status == Knowledge::kOff);
    }
    const float lives = flag(fresh != 0);
    const float risk = position.risk(cell);
    const bool touched = own_box != Boxes::kNone;
    const BoxSummary box = touched ? boxes_[own_box] : BoxSummary{};
    const RegionSummary region = touched ? regions_[box.region] : RegionSummary{.least_risk = 0};
    const auto clues = touched ? position.regions().boxes().list()[own_box].clues.size() : 0;
    const Pockets::Pocket pocket =
        pockets_.at(cell) != nullptr ? *pockets_.at(cell) : Pockets::Pocket{};
    const PairProgress pairs = pair_progress(position, cell);
    return {risk,
            small_risk(risk),
            flag(!position.is_unknown(cell)),
            lives,
            neighbours / 4,
            untouched / 4,
            flag(touched) * alike / 2,
            fresh_count / 4,
            2 * lives * no_mines,
            2 * lives * no_fresh_mines,
            2 * lives * all_fresh_mines,
            variance,
            flag(touched),
            static_cast<float>(clues) / 2,
            flag(sites_[cell].within_count != 0),
            lives * no_fresh_mines * fresh_count,
            std::min(8 * (1 - fifty_fifty_shares_[cell]), 2.0F),
            static_cast<float>(safe_near) / 2,
            static_cast<float>(off_board) / 4,
            walls(1, stride) / 2,
            walls(stride - 1, stride + 1) / 2,
            2 * pairs.chance,
            pairs.cells,
            2 / static_cast<float>(pairs.fewest_cells),
            std::min(box.same_risk, 4.0F) / 2,
            std::min(box.opposite_risk, 4.0F) / 2,
            touched ? static_cast<float>(position.odds().one_of_two[own_box]) : 0,
            2 * log_scaled(region.cells, 64),
            2 * log_scaled(region.untouched_near, 64),
            static_cast<float>(std::min(region.spread, 3)) / 2,
            flag(region.touches_safe_cell),
            2 * region.least_risk,
            room_behind / 2,
            mines / 2,
            flag(pocket.cells > 0),
            pocket.cells > 0 ? 4 / static_cast<float>(pocket.cells) : 0,
            static_cast<float>(pocket.cells) / static_cast<float>(knowledge.unknown_cells()),
            2 * log_scaled(pocket.untouched, Pockets::kMostCells),
            2 * log_scaled(pocket.mines, Pockets::kMostCells),
            2 * pocket.mines / static_cast<float>(std::max(pocket.cells, 1)),
            2 * pocket.least_risk,
            flag(pocket.touches_safe_cell)};
}

BoardFeatures FeatureFinder::of_board(const SolvedPosition& position) const {
    const Knowledge& knowledge = position.knowledge();
    const int cells = knowledge.unknown_cells();
    const auto mines = static_cast<double>(knowledge.unknown_mines());
    const auto untouched = cells - lists::count_if(position.border(), [&](int cell) {
                               return position.box_of(cell) != Boxes::kNone;
                           });
    const auto density = static_cast<float>(mines / cells);
    const float elsewhere = untouched > 0 ? static_cast<float>(position.odds().elsewhere) : density;
    Floats<3> least{0.5F, 0.5F, 0.5F};
    for (const CellFeatures& cell : std::span(features_.cells).subspan(features_.safe_cells)) {
        float risk = cell[kLivesFeature] > 0 ? cell[kRiskFeature] : 1;
        for (float& some : least) {
            if (risk < some) std::swap(risk, some);
        }
    }
    const double bits = position.odds().layouts.log2();
    const auto safe = static_cast<double>(features_.safe_cells);
    // One mine more makes expert some 2% harder, which is too fine to be seen in the density.
    constexpr float kExpertDensity = 99.0F / 480;
    const auto seen = static_cast<float>(std::min<std::ptrdiff_t>(untouched, kMostCellsSeen));
    const float spare_mines = seen * (elsewhere - kExpertDensity);
    const float crowding = elsewhere * elsewhere / (kExpertDensity * kExpertDensity);
    const auto along_edges = lists::count_if(
        position.unknown(), [&](int cell) { return knowledge.unknown_near(cell) == 6; });
    int stuck = 0;
    int shut_in = 0;
    int spread = 0;
    for (const RegionSummary& region : regions_) {
        const bool is_stuck = region.cells > 0 && !region.touches_safe_cell;
        stuck += static_cast<int>(is_stuck);
        shut_in += static_cast<int>(is_stuck && region.untouched_near == 0);
        spread += region.spread;
    }
    return {static_cast<float>(std::min(cells, kMostCellsSeen)) / 256,
            log_scaled(cells, kMostCellsSeen),
            log_scaled(mines, kMostCellsSeen / 4.0),
            log_scaled(static_cast<double>(untouched), kMostCellsSeen),
            log_scaled(static_cast<double>(cells - untouched), kMostCellsSeen),
            log_scaled(bits, kMostCellsSeen),
            static_cast<float>(std::min(bits, 16.0) / 16),
            4 * (std::min(density, 0.6F) - 0.2F),
            4 * (std::min(elsewhere, 0.6F) - 0.2F),
            4 * least[0],
            4 * least[1],
            4 * least[2],
            flag(safe >= 1),
            flag(safe >= 2),
            4 * log_scaled(safe, 32),
            2 * (1 - features_.past_fifty_fifties),
            2 * log_scaled(stuck, 16),
            2 * log_scaled(shut_in, 16),
            2 * log_scaled(spread, 16),
            flag(untouched == 0),
            2 * log_scaled(static_cast<double>(untouched) * elsewhere, 16),
            2 * log_scaled(static_cast<double>(untouched) * (1 - elsewhere), 16),
            std::clamp(spare_mines / 4, -3.0F, 3.0F),
            std::min(seen * crowding * crowding / 256, 5.0F),
            static_cast<float>(std::min<std::ptrdiff_t>(along_edges, 100)) / 50,
            2 * log_scaled(static_cast<double>(pockets_.list().size()), 16),
            static_cast<float>(pockets_.cells().size()) / static_cast<float>(cells)};
}

}  // namespace sweepkit
