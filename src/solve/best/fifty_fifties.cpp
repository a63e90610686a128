#include "solve/best/fifty_fifties.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "support/lists.h"

namespace sweepkit {
namespace {

using CellPair = std::array<int, 2>;

/// Pairs of cells with just one mine between them.
std::vector<CellPair> pairs_with_one_mine(const SolvedPosition& position) {
    std::vector<CellPair> pairs;
    const Knowledge& knowledge = position.knowledge();
    for (const int hint : knowledge.hints()) {
        if (knowledge.unknown_near(hint) != 2) continue;
        const Clue clue = knowledge.clue_of(hint);
        pairs.push_back({clue.cells[0], clue.cells[1]});
    }
    const std::vector<Boxes::Box>& boxes = position.regions().boxes().list();
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        const auto& cells = boxes[box].cells;
        if (cells.size() == 2 && position.odds().one_of_two[box] == 1)
            pairs.push_back({cells[0], cells[1]});
    }
    return pairs;
}

/// `halves` has 1 or -1 for each of the cells, and 0 for any other.
bool is_hidden_for_good(const SolvedPosition& position, const std::vector<int>& cells,
                        const std::vector<std::int8_t>& halves) {
    const std::array<int, 8> steps = position.grid().steps();
    int mines_more = 0;
    for (const int cell : cells) {
        mines_more += halves[cell];
        for (const int step : steps) {
            const int near = cell + step;
            const Knowledge::Status status = position.knowledge().status(near);
            if (halves[near] != 0 || status == Knowledge::kOff || status == Knowledge::kMine)
                continue;
            int seen_more = 0;
            for (const int back : steps) seen_more += halves[near + back];
            if (seen_more != 0) return false;
        }
    }
    return mines_more == 0;
}

/// Adds the sets whose halves only the mine count ties together. The cells that no hint touches are
/// all alike, and would take up any mine, so there is such a set only once they are two or fewer.
/// Each of its cells is a mine in half of the layouts, and one of them decides the others.
void add_those_of_count(const SolvedPosition& position, std::vector<std::vector<int>>& found,
                        Budget& budget) {
    if (position.knowledge().unknown_cells() - position.regions().boxes().cell_count() > 2) return;
    std::vector<int> even;
    for (const int cell : position.unknown()) {
        const auto has_cell = [&](const std::vector<int>& set) {
            return lists::count(set, cell) > 0;
        };
        if (std::abs(position.safety(cell) - 0.5) < 1e-12 && !lists::any_of(found, has_cell))
            even.push_back(cell);
    }
    SolvedPosition supposed(position.grid());
    while (even.size() > 1) {
        supposed.suppose_mine(position, even.front(), budget);
        std::vector<int> cells;
        std::vector<std::int8_t> halves(position.grid().buffer_size());
        std::erase_if(even, [&](int cell) {
            if (supposed.is_unknown(cell)) return false;
            cells.push_back(cell);
            halves[cell] = supposed.knowledge().status(cell) == Knowledge::kMine ? 1 : -1;
            return true;
        });
        if (is_hidden_for_good(position, cells, halves)) found.push_back(cells);
    }
}

/// Multiplies up the chances of not being on the wrong side of each pattern. A pattern's walls are
/// the cells that could tell its halves apart, and are taken to be mines independently.
class FiftyFiftyRisk {
  public:
    FiftyFiftyRisk(const SolvedPosition& position, std::vector<float>* shares)
        : position_(position), shares_(shares), down_(position.grid().stride()) {}

    float run() {
        // A pattern belongs to its first cell that is on the border.
        const auto is_inner = [&](int cell) {
            return position_.is_unknown(cell) && !position_.is_on_border(cell);
        };
        for (const int cell : position_.border()) {
            if (position_.is_unknown(cell + 1)) try_across(cell);
            if (is_inner(cell - 1)) try_across(cell - 1);
            if (position_.is_unknown(cell + down_)) try_pair(cell, down_, 1);
            if (is_inner(cell - down_)) try_pair(cell - down_, down_, 1);
        }
        return chance_;
    }

  private:
    /// Any rarer pattern makes no difference to the choice of a cell.
    static constexpr float kLeastWalls = 0.002F;

    template <std::size_t kCount>
    [[nodiscard]] float all_mines(const std::array<int, kCount>& cells) const {
        float chance = 1;
        for (const int cell : cells) chance *= position_.risk(cell);
        return chance;
    }

    [[nodiscard]] bool are_opposite(int a, int b) const {
        return std::abs(position_.risk(a) + position_.risk(b) - 1) < 1e-6F;
    }

    /// The chance of a mine in one of them and not in the other, whichever way is less likely.
    [[nodiscard]] float one_way(int a, int b) const {
        const int box = position_.box_of(a);
        if (box != Boxes::kNone && box == position_.box_of(b))
            return static_cast<float>(position_.odds().one_of_two[box]) / 2;
        const auto [less, more] = std::minmax({position_.risk(a), position_.risk(b)});
        return are_opposite(a, b) ? less : less * (1 - more);
    }

    void try_across(int cell) {
        try_pair(cell, 1, down_);
        if (position_.is_unknown(cell + down_) && position_.is_unknown(cell + down_ + 1))
            try_square(cell);
    }

    void try_pair(int first, int along, int beside) {
        const int before = first - along;
        const int after = first + 2 * along;
        const std::array walls{before - beside, before, before + beside,
                               after - beside,  after,  after + beside};
        const float walled = all_mines(walls);
        if (walled > kLeastWalls)
            add(walled * one_way(first, first + along), std::array{first, first + along}, walls);
    }

    void try_square(int a) {
        const auto [b, c, d] = std::array{a + 1, a + down_, a + down_ + 1};
        const std::array walls{a - down_ - 1, b - down_ + 1, c + down_ - 1, d + down_ + 1};
        const float walled = all_mines(walls);
        if (walled <= 8 * kLeastWalls) return;
        const bool tied = are_opposite(a, b) && are_opposite(a, c) && are_opposite(b, d);
        const float diagonal =
            tied ? one_way(a, b)
                 : std::max(one_way(a, b) * one_way(c, d), one_way(a, c) * one_way(b, d));
        add(walled * diagonal, std::array{a, b, c, d}, walls);
    }

    template <class Cells, class Walls>
    void add(float risk, const Cells& cells, const Walls& walls) {
        chance_ *= 1 - risk;
        if (shares_ == nullptr) return;
        for (const int cell : cells) (*shares_)[cell] *= 1 - risk;
        for (const int cell : walls) (*shares_)[cell] *= 1 - risk;
    }

    const SolvedPosition& position_;
    std::vector<float>* shares_;
    int down_;
    float chance_ = 1;
};

}  // namespace

std::vector<std::vector<int>> unavoidable_fifty_fifties(const SolvedPosition& position,
                                                        Budget& budget) {
    const std::vector<CellPair> pairs = pairs_with_one_mine(position);
    std::multimap<int, int> opposites;
    for (const auto& [a, b] : pairs) opposites.insert({{a, b}, {b, a}});
    std::vector<std::vector<int>> found;
    std::vector<std::int8_t> halves(position.grid().buffer_size());
    while (!opposites.empty()) {
        std::vector<int> cells{opposites.begin()->first};
        halves[cells.front()] = 1;
        for (std::size_t next = 0; next < cells.size(); ++next) {
            const int cell = cells[next];
            while (const auto link = opposites.extract(cell)) {
                if (halves[link.mapped()] == 0) cells.push_back(link.mapped());
                halves[link.mapped()] = static_cast<std::int8_t>(-halves[cell]);
            }
        }
        std::sort(cells.begin(), cells.end());
        if (is_hidden_for_good(position, cells, halves)) found.push_back(cells);
        for (const int cell : cells) halves[cell] = 0;
    }
    add_those_of_count(position, found, budget);
    return found;
}

bool are_in_fifty_fifties(std::span<const int> cells, const SolvedPosition& position,
                          Budget& budget) {
    const auto sets = unavoidable_fifty_fifties(position, budget);
    return lists::all_of(cells, [&](int cell) {
        return lists::any_of(sets, [&](const auto& set) { return lists::count(set, cell) > 0; });
    });
}

float chance_past_fifty_fifties(const SolvedPosition& position, std::vector<float>* shares) {
    if (shares != nullptr) shares->assign(position.grid().buffer_size(), 1);
    return FiftyFiftyRisk(position, shares).run();
}

}  // namespace sweepkit
