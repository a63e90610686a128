#include "clicks/chord_map.h"

#include <utility>

namespace sweepkit {
namespace {

/// Numbers the groups of covered zeros, row by row. A flag may have cut an opening into several.
std::vector<int> number_openings(ChordMap& map, const Game& game) {
    constexpr int kUnnumbered = -2;
    std::vector<int> hubs(map.entries.size(), ChordMap::kNoHub);
    map.for_each([&](int index) {
        const Cell cell = map.cell(index);
        if (game.hints()[cell] == 0 && game.cells()[cell] != CellState::kOpen)
            hubs[index] = kUnnumbered;
    });
    std::vector<int> reached;
    map.for_each([&](int first) {
        if (hubs[first] != kUnnumbered) return;
        hubs[first] = map.hub_count++;
        for (reached = {first}; !reached.empty();) {
            const int index = reached.back();
            reached.pop_back();
            for (const int step : map.block) {
                if (hubs[index + step] != kUnnumbered) continue;
                hubs[index + step] = hubs[first];
                reached.push_back(index + step);
            }
        }
    });
    return hubs;
}

}  // namespace

ChordMap::ChordMap(const Game& game)
    : ChordMap(static_cast<int>(game.board().rows()), static_cast<int>(game.board().cols())) {
    const std::vector<int> hubs = number_openings(*this, game);
    if (game.status() != GameStatus::kReady) open_hub = hub_count++;
    for_each([&](int index) {
        Entry& entry = entries[index];
        const CellState state = game.cells()[cell(index)];
        if (game.hints()[cell(index)] == kMineHint) {
            // A question mark takes one right click to clear, and another to flag.
            if (state != CellState::kFlag) entry.fixed_cost = state == CellState::kQuestion ? 2 : 1;
            return;
        }
        base_cost += static_cast<int>(state == CellState::kFlag);
        if (hubs[index] != kNoHub) return;
        for (const int step : block) {
            const int hub = hubs[index + step];
            if (hub != kNoHub && lists::count(entry.hubs, hub) == 0) entry.hubs.push_back(hub);
        }
        entry.candidate = true;
        if (state == CellState::kOpen || !entry.hubs.empty()) return;
        entry.fixed_cost = -1;
        ++base_cost;
    });
    if (open_hub == kNoHub) return;
    --base_cost;
    for_each([&](int index) {
        if (game.cells()[cell(index)] != CellState::kOpen) return;
        Entry& entry = entries[index];
        // A chord on an open number gains only by what it opens.
        entry.candidate = lists::any_of(block, [&](int step) {
            const Cell near = cell(index + step);
            return game.board().contains(near) && game.cells()[near] != CellState::kOpen &&
                   game.hints()[near] != kMineHint;
        });
        entry.hubs.push_back(open_hub);
    });
}

DisjointSets chains_of(const ChordMap& map, const std::vector<std::uint8_t>& is_chorded) {
    DisjointSets sets(map.node_of_hub(map.hub_count));
    for (int index = 0; index < std::ssize(is_chorded); ++index) {
        if (is_chorded[index] == 0) continue;
        for (const int step : map.block) {
            if (is_chorded[index + step] != 0) sets.join(index, index + step);
        }
        for (const int hub : map.entries[index].hubs) sets.join(index, map.node_of_hub(hub));
    }
    return sets;
}

int clicks_with(const ChordMap& map, const Chords& chords) {
    std::vector<std::uint8_t> is_chorded(map.entries.size());
    std::vector<std::uint8_t> is_paid(map.entries.size());
    int clicks = map.base_cost + static_cast<int>(chords.size());
    for (const int index : chords) {
        is_chorded[index] = 1;
        for (const int step : map.block) {
            if (std::exchange(is_paid[index + step], 1) == 0)
                clicks += map.entries[index + step].fixed_cost;
        }
    }
    DisjointSets chains = chains_of(map, is_chorded);
    for (const int index : chords) clicks += static_cast<int>(chains.find(index) == index);
    for (int hub = 0; hub < map.hub_count; ++hub)
        clicks += static_cast<int>(chains.find(map.node_of_hub(hub)) == map.node_of_hub(hub));
    return clicks;
}

std::vector<Chords> parts_of(const ChordMap& map, int most_rim) {
    const auto first_hub = static_cast<int>(map.entries.size());
    std::vector<int> candidates;
    std::vector<int> rims(map.hub_count);
    for (int index = 0; index < first_hub; ++index) {
        if (!map.entries[index].candidate) continue;
        candidates.push_back(index);
        for (const int hub : map.entries[index].hubs) ++rims[hub];
    }
    DisjointSets sets(first_hub + map.hub_count);
    for (const int index : candidates) {
        for (const int step : map.block) {
            const ChordMap::Entry& near = map.entries[index + step];
            if (near.fixed_cost != 0 || near.candidate) sets.join(index, index + step);
        }
        for (const int hub : map.entries[index].hubs) {
            if (rims[hub] <= most_rim && hub != map.open_hub) sets.join(index, first_hub + hub);
        }
    }
    if (map.cols() > map.rows()) {
        lists::sort_by(candidates,
                       [&](int index) { return std::pair(index % map.stride(), index); });
    }
    std::vector<std::vector<int>> parts;
    std::vector<int> numbers(first_hub, -1);
    for (const int index : candidates) {
        int& number = numbers[sets.find(index)];
        if (number < 0) {
            number = static_cast<int>(parts.size());
            parts.emplace_back();
        }
        parts[number].push_back(index);
    }
    return parts;
}

Chords candidates_among(Chords chords, const ChordMap& map) {
    std::erase_if(chords, [&](int index) { return !map.entries[index].candidate; });
    return chords;
}

}  // namespace sweepkit
