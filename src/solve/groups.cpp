#include "solve/groups.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "solve/minimal_subset.h"
#include "solve/odds.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

void add_if_certain(Inference& inference, int cell, double chance) {
    if (is_certain(chance)) (chance == 0 ? inference.safe : inference.mines).push_back(cell);
}

}  // namespace

void GroupFinder::build(std::span<const int> group, Budget& budget) {
    chosen_.clear();
    for (const int clue : group) chosen_.push_back(clues_[clue]);
    regions_.build(chosen_, budget);
}

bool GroupFinder::decides(std::span<const int> group, Budget& budget) {
    build(group, budget);
    return lists::any_of(certainties_of_hints(regions_).boxes, is_certain);
}

Inference GroupFinder::inference_of(Pattern pattern) const {
    Inference inference{pattern};
    for (const Clue& clue : chosen_) inference.hints.push_back(clue.index);
    return inference;
}

Inference GroupFinder::inference_of_hints() const {
    Inference inference = inference_of(Pattern::kGroup);
    const Odds odds = certainties_of_hints(regions_);
    for (std::size_t box = 0; box < odds.boxes.size(); ++box) {
        for (const int cell : regions_.boxes().list()[box].cells)
            add_if_certain(inference, cell, odds.boxes[box]);
    }
    return inference;
}

void GroupFinder::link(Budget& budget) {
    check_time(budget);
    regions_.build(clues_, budget);
    const Odds odds = certainties_of_hints(regions_);
    linked_.assign(clues_.size(), {});
    roots_.clear();
    for (int clue = 0; clue < std::ssize(clues_); ++clue) {
        bool is_root = false;
        for (const int cell : clues_[clue].cells) {
            const int box = regions_.boxes().at(cell);
            is_root = is_root || is_certain(odds.boxes[box]);
            for (const int other : regions_.boxes().list()[box].clues) {
                if (other != clue && lists::count(linked_[clue], other) == 0)
                    linked_[clue].push_back(other);
            }
        }
        if (is_root) roots_.push_back(clue);
    }
}

/// A group that cannot be cut down is connected. Those with an earlier root have been tried.
std::optional<Inference> GroupFinder::small_group_with(int root, int size, Budget& budget) {
    using Group = std::array<int, kLargestSmallGroup>;
    const auto was_tried = [&](int clue) {
        return clue < root && std::binary_search(roots_.begin(), roots_.end(), clue);
    };
    std::vector<Group> groups{{root}};
    for (int members = 1; members < size; ++members) {
        std::vector<Group> larger;
        for (const Group& group : groups) {
            const std::span<const int> so_far(group.data(), members);
            for (const int member : so_far) {
                for (const int clue : linked_[member]) {
                    if (was_tried(clue) || lists::count(so_far, clue) > 0) continue;
                    Group& grown = larger.emplace_back(group);
                    grown[members] = clue;
                    for (int i = members; i > 0 && grown[i - 1] > clue; --i)
                        std::swap(grown[i - 1], grown[i]);
                }
            }
        }
        std::sort(larger.begin(), larger.end());
        groups.assign(larger.begin(), std::unique(larger.begin(), larger.end()));
    }
    for (const Group& group : groups) {
        check_budget(budget, 0);
        if (decides(std::span(group).first(size), budget)) return inference_of_hints();
    }
    return std::nullopt;
}

std::optional<Inference> GroupFinder::small_group(std::span<const Clue> clues, Budget& budget) {
    clues_ = clues;
    link(budget);
    for (int size = 3; size <= kLargestSmallGroup; ++size) {
        for (const int root : roots_) {
            if (std::optional<Inference> found = small_group_with(root, size, budget)) return found;
        }
    }
    return std::nullopt;
}

std::vector<int> GroupFinder::nearest_first(int root) const {
    std::vector<int> order{root};
    std::vector<bool> seen(clues_.size());
    seen[root] = true;
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (std::size_t next = 0; next < order.size(); ++next) {
        for (const int clue : linked_[order[next]]) {
            if (!seen[clue]) order.push_back(clue);
            seen[clue] = true;
        }
    }
    return order;
}

std::optional<Inference> GroupFinder::any_group(std::span<const Clue> clues, Budget& budget) {
    std::optional<Inference> small = small_group(clues, budget);
    if (small || roots_.empty()) return small;
    std::vector<int> best;
    for (const int root : {roots_.front(), roots_.back()}) {
        std::vector<int> suspects = nearest_first(root);
        std::vector<int> needed;
        find_minimal_subset(suspects, needed,
                            [&](const std::vector<int>& group) { return decides(group, budget); });
        if (best.empty() || needed.size() < best.size()) best = needed;
        if (best.size() == kLargestSmallGroup + 1) break;
    }
    build(best, budget);
    return inference_of_hints();
}

std::optional<Inference> GroupFinder::group_with_count(std::span<const Clue> clues,
                                                       std::span<const int> unknown, int mines,
                                                       Budget& budget) {
    clues_ = clues;
    const auto cells = static_cast<int>(unknown.size());
    Odds odds;
    const auto elsewhere = [&] { return cells - regions_.boxes().cell_count(); };
    const auto decides_with_count = [&](const std::vector<int>& group) {
        check_time(budget);
        build(group, budget);
        odds = find_certainties(regions_, cells, mines, budget).value();
        return lists::any_of(odds.boxes, is_certain) ||
               (elsewhere() > 0 && is_certain(odds.elsewhere));
    };
    std::vector<int> suspects(clues.size());
    std::iota(suspects.begin(), suspects.end(), 0);
    if (!decides_with_count(suspects)) return std::nullopt;
    // The search ends on a test of the group that it has found.
    std::vector<int> needed;
    find_minimal_subset(suspects, needed, decides_with_count);

    Inference inference = inference_of(Pattern::kCount);
    for (const int cell : unknown)
        add_if_certain(inference, cell, odds.of(regions_.boxes().at(cell)));
    inference.needs[0] = mines;
    if (mines == regions_.most() + elsewhere()) inference.fit = CountFit::kMost;
    if (mines == regions_.least()) inference.fit = CountFit::kLeast;
    return inference;
}

}  // namespace sweepkit
