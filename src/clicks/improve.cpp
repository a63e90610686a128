#include "clicks/improve.h"

#include <algorithm>

#include "clicks/sweep.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

struct Window {
    int top;
    int left;
    int rows;
    int cols;
};

class Improver {
  public:
    Improver(const ChordMap& map, const Chords& chords, Budget& budget)
        : map_(map), budget_(budget), chorded_(map.entries.size()) {
        for (const int index : chords) chorded_[index] = 1;
    }

    /// Tiles the board with windows, moved up and left by `shift`. Returns whether time is left.
    bool pass(int side, int shift) {
        for (int top = -shift; top < map_.rows(); top += side) {
            for (int left = -shift; left < map_.cols(); left += side) {
                if (!budget_.has_time()) return false;
                Window window{std::max(top, 0), std::max(left, 0), 0, 0};
                window.rows = std::min(top + side, map_.rows()) - window.top;
                window.cols = std::min(left + side, map_.cols()) - window.left;
                sweep(window);
            }
        }
        return true;
    }

    [[nodiscard]] Chords chords() const {
        Chords list;
        for (int index = 0; index < std::ssize(chorded_); ++index) {
            if (chorded_[index] != 0) list.push_back(index);
        }
        return list;
    }

  private:
    /// The window with a cell more on each side, where its chords also pay fixed costs.
    [[nodiscard]] ChordMap part_for(const Window& window) const {
        ChordMap part(window.rows + 2, window.cols + 2);
        DisjointSets sets = chains_of(map_, chorded_);
        std::vector<int> hubs;  // The chains, by their numbers in the part.
        const auto add_hub = [&](ChordMap::Entry& entry, int node) {
            const auto place = std::find(hubs.begin(), hubs.end(), sets.find(node));
            const auto hub = static_cast<int>(place - hubs.begin());
            if (place == hubs.end()) hubs.push_back(sets.find(node));
            if (lists::count(entry.hubs, hub) == 0) entry.hubs.push_back(hub);
        };
        for (int i = 0; i < part.rows() * part.cols(); ++i) {
            const int row = i / part.cols();
            const int col = i % part.cols();
            const int whole = map_.index_of({window.top + row - 1, window.left + col - 1});
            const bool inside = row > 0 && row <= window.rows && col > 0 && col <= window.cols;
            ChordMap::Entry& entry = part.entries[part.index_of({row, col})];
            entry.fixed_cost = map_.entries[whole].fixed_cost;
            entry.candidate = inside && map_.entries[whole].candidate;
            for (const int step : map_.block) {
                if (chorded_[whole + step] == 0) continue;
                entry.fixed_cost = 0;
                if (entry.candidate) add_hub(entry, whole + step);
            }
            if (!entry.candidate) continue;
            for (const int hub : map_.entries[whole].hubs) add_hub(entry, map_.node_of_hub(hub));
        }
        part.hub_count = static_cast<int>(hubs.size());
        return part;
    }

    void sweep(const Window& window) {
        const std::vector<std::uint8_t> before = chorded_;
        for (int row = 0; row < window.rows; ++row)
            std::fill_n(&chorded_[map_.index_of({window.top + row, window.left})], window.cols, 0);
        const ChordMap part = part_for(window);
        const std::optional<Chords> cheapest = cheapest_chords(part, budget_);
        if (!cheapest) {
            chorded_ = before;
            return;
        }
        for (const int index : *cheapest) {
            const auto [row, col] = part.cell(index);
            chorded_[map_.index_of({window.top + static_cast<int>(row) - 1,
                                    window.left + static_cast<int>(col) - 1})] = 1;
        }
    }

    const ChordMap& map_;
    Budget& budget_;
    std::vector<std::uint8_t> chorded_;  // By cell.
};

Chords improve_chords(const ChordMap& map, const Chords& chords, Budget& budget) {
    // A window's cost for each cell doubles with every four or five cells more of its side.
    constexpr int kFirstSide = 12;
    constexpr int kLastSide = 28;
    Improver improver(map, chords, budget);
    for (int side = kFirstSide; side <= kLastSide; side += 2) {
        for (int third = 0; third < 3; ++third) {
            if (!improver.pass(side, third * side / 3)) return improver.chords();
        }
    }
    return improver.chords();
}

}  // namespace

BestChords best_chords(const ChordMap& map, Budget& budget,
                       const std::function<Chords()>& first_guess) {
    constexpr double kShareForProof = 0.7;
    Budget for_proof = budget.share(kShareForProof);
    if (std::optional<Chords> chords = cheapest_chords(map, for_proof))
        return {std::move(*chords), true};
    return {improve_chords(map, candidates_among(first_guess(), map), budget), false};
}

}  // namespace sweepkit
