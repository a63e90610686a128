// A path backwards through the regions gives each box a number of mines, which are then laid in
// every way. The depth of both recursions is bounded by LayoutTable::kMostCells.
#include "solve/best/layouts.h"

#include <algorithm>
#include <span>

#include "support/lists.h"

namespace sweepkit {
namespace {

class LayoutLister {
  public:
    LayoutLister(const SolvedPosition& position, std::span<const Regions::Region> regions,
                 std::uint32_t most, LayoutTable& table)
        : position_(position), regions_(regions), most_(most), table_(table) {}

    /// The table has its cells, the unknown ones first.
    bool run(int unknown, int mines) {
        const int cells = static_cast<int>(table_.cells.size());
        if (cells > LayoutTable::kMostCells) return false;
        constexpr int kBlock = LayoutTable::kBlock;
        table_.width = (cells + kBlock - 1) / kBlock * kBlock;
        table_.count = 0;
        table_.codes.clear();
        find_neighbours();
        unknown_ = unknown;
        const std::size_t boxes = position_.regions().boxes().list().size();
        room_.assign(boxes + 1, 0);
        due_.assign(boxes + 1, 0);
        for (int column = 0; column < unknown; ++column) {
            slots_.push_back(position_.box_of(table_.cells[column]) + 1);
            ++room_[slots_.back()];
        }
        earlier_.push_back({0, room_[0]});
        for (const Regions::Region& region : regions_) {
            const Regions::Node& last = position_.regions().nodes()[region.last_node];
            earlier_.push_back(
                {earlier_.back().least + last.least, earlier_.back().most + last.most});
        }
        enter_region(regions_.size(), mines);
        return table_.count <= most_;
    }

  private:
    void find_neighbours() {
        std::vector<int> column_at(position_.grid().buffer_size(), -1);
        for (int column = 0; column < std::ssize(table_.cells); ++column)
            column_at[table_.cells[column]] = column;
        for (const int cell : table_.cells) {
            InplaceVector<int, 8>& near = neighbours_.emplace_back();
            for (const int step : position_.grid().steps()) {
                if (column_at[cell + step] >= 0) near.push_back(column_at[cell + step]);
            }
        }
        tallies_.assign(table_.cells.size(), 0);
    }

    // NOLINTBEGIN(misc-no-recursion)
    /// Shares the mines among the first `count` regions and the cells that no hint touches.
    void enter_region(std::size_t count, int mines) {
        if (count > 0) {
            walk_back(count - 1, regions_[count - 1].last_node, mines);
        } else {
            due_[0] = mines;
            lay_from(0);
        }
    }

    void walk_back(std::size_t number, std::uint32_t node, int mines) {
        const Regions::Node& here = position_.regions().nodes()[node];
        if (table_.count > most_ || mines < here.least + earlier_[number].least ||
            mines > here.most + earlier_[number].most)
            return;
        if (node == regions_[number].first_node) {
            enter_region(number, mines);
            return;
        }
        for (const Regions::Edge& edge : position_.regions().edges(regions_[number])) {
            if (edge.to != node) continue;
            due_[edge.box + 1] = edge.mines;
            walk_back(number, edge.from, mines - edge.mines);
        }
    }

    void lay_from(int column) {
        if (table_.count > most_) return;
        if (column == unknown_) {
            add_row();
            return;
        }
        int& room = room_[slots_[column]];
        int& due = due_[slots_[column]];
        --room;
        if (due <= room) lay_from(column + 1);
        if (due > 0) {
            --due;
            add_mine(column, 1);
            lay_from(column + 1);
            add_mine(column, -1);
            ++due;
        }
        ++room;
    }
    // NOLINTEND(misc-no-recursion)

    void add_mine(int column, int change) {
        tallies_[column] += kOwnMine * change;
        for (const int near : neighbours_[column]) tallies_[near] += change;
    }

    void add_row() {
        table_.codes.resize(++table_.count * table_.width, LayoutTable::kMine);
        std::transform(tallies_.begin(), tallies_.end(),
                       &table_.codes[(table_.count - 1) * table_.width], [](int tally) {
                           return tally < kOwnMine ? LayoutTable::code_of(tally)
                                                   : LayoutTable::kMine;
                       });
    }

    static constexpr int kOwnMine = 16;

    const SolvedPosition& position_;
    std::span<const Regions::Region> regions_;
    std::uint32_t most_;
    LayoutTable& table_;
    int unknown_ = 0;
    std::vector<Regions::Node> earlier_;  // The mines that fit before each region.
    // A slot is a box's number plus one. Slot 0 has the cells that no hint touches.
    std::vector<int> room_;
    std::vector<int> due_;
    std::vector<int> slots_;  // By column, as are the rest.
    std::vector<InplaceVector<int, 8>> neighbours_;
    std::vector<int> tallies_;
};

}  // namespace

bool list_layouts(const SolvedPosition& position, std::uint32_t most, LayoutTable& table) {
    if (position.odds().layouts.log2() > 32 ||
        position.odds().layouts / ScaledDouble(most + 0.5) > 1)
        return false;
    table.cells = position.unknown();
    table.cells.insert(table.cells.end(), position.safe().begin(), position.safe().end());
    return LayoutLister(position, position.regions().list(), most, table)
        .run(static_cast<int>(position.unknown().size()),
             static_cast<int>(position.knowledge().unknown_mines()));
}

bool list_closed_region(const SolvedPosition& position, const Regions::Region& region,
                        std::uint32_t most, LayoutTable& table) {
    const Regions& regions = position.regions();
    const Regions::Node& last = regions.nodes()[region.last_node];
    if (last.least != last.most) return false;
    std::vector<int>& cells = table.cells;
    cells.clear();
    int box = Boxes::kNone;
    for (const Regions::Edge& edge : regions.edges(region)) {
        if (std::exchange(box, edge.box) == edge.box) continue;
        const auto& more = regions.boxes().list()[box].cells;
        cells.insert(cells.end(), more.begin(), more.end());
    }
    std::sort(cells.begin(), cells.end());
    for (const int cell : cells) {
        for (const int step : position.grid().steps()) {
            if (position.is_unknown(cell + step) &&
                !std::binary_search(cells.begin(), cells.end(), cell + step))
                return false;
        }
    }
    return LayoutLister(position, {&region, 1}, most, table)
        .run(static_cast<int>(cells.size()), last.least);
}

}  // namespace sweepkit
