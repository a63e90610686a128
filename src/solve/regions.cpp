#include "solve/regions.h"

#include <algorithm>
#include <bit>
#include <climits>

#include "support/message.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

void fail_on_budget(const Budget& budget, std::uint64_t bytes) {
    const Limits& limits = budget.limits();
    throw TooHard(budget.has_memory(bytes)
                      ? message(Code::kTooHardForTime, limits.time_limit)
                      : message(Code::kTooHardForMemory,
                                static_cast<double>(limits.memory_limit) / (1 << 20)));
}

std::uint64_t Regions::bytes() const {
    // A list that grows is held twice for a moment.
    return 2 * (std::uint64_t{sizeof(Node)} * nodes_.size() +
                std::uint64_t{sizeof(Edge)} * edges_.size() +
                sizeof(Needs) * (before_.size() + after_.size()) +
                sizeof(std::uint32_t) * table_.size());
}

bool Regions::build(std::span<const Clue> clues, Budget& budget) {
    constexpr std::size_t kFirstTableSize = 64;
    regions_.clear();
    nodes_.clear();
    edges_.clear();
    table_.assign(kFirstTableSize, 0);
    clue_states_.clear();
    shifts_in_use_ = 0;
    least_ = most_ = 0;
    // Most positions then need no more room.
    clue_states_.reserve(clues.size());
    regions_.reserve(clues.size() / 2);
    nodes_.reserve(8 * clues.size());
    edges_.reserve(8 * clues.size());
    before_.reserve(kFirstTableSize / 2);
    after_.reserve(kFirstTableSize / 2);
    for (const Clue& clue : clues) {
        if (clue.mines < 0 || clue.mines > clue.cells.size()) return false;
        clue_states_.push_back({-1, clue.cells.size()});
    }
    boxes_.build(clues);
    for (auto order = boxes_.next_region(); !order.empty(); order = boxes_.next_region()) {
        if (!build_region(order, clues, budget)) return false;
    }
    return true;
}

bool Regions::build_region(std::span<const int> order, std::span<const Clue> clues,
                           Budget& budget) {
    Region region{static_cast<std::uint32_t>(nodes_.size()), 0, edges_.size(), 0};
    nodes_.push_back({0, 0});
    before_.assign(1, 0);
    for (const int box : order) {
        decide(box, clues, budget);
        if (before_.empty()) return false;
    }
    region.last_node = static_cast<std::uint32_t>(nodes_.size() - 1);
    least_ += nodes_.back().least;
    most_ += nodes_.back().most;
    drop_dead_ends(region);
    regions_.push_back(region);
    return true;
}

void Regions::decide(int box, std::span<const Clue> clues, Budget& budget) {
    const int size = boxes_.list()[box].cells.size();
    Needs beginning = 0;
    Needs one_mine = 0;
    InplaceVector<ClueState, 8> touched;
    for (const int clue : boxes_.list()[box].clues) {
        ClueState& state = clue_states_[clue];
        if (state.shift < 0) {
            if (~shifts_in_use_ == 0) throw TooHard(message(Code::kTooManyLinkedHints));
            state.shift = 4 * std::countr_one(shifts_in_use_);
            shifts_in_use_ |= shifts_in_use_ + 1;
            beginning += static_cast<Needs>(clues[clue].mines) << state.shift;
        }
        state.room -= size;
        one_mine += Needs{1} << state.shift;
        touched.push_back(state);
    }
    for (const ClueState state : touched) {
        if (state.room == 0) shifts_in_use_ &= ~(1U << state.shift / 4);
    }

    const auto first = static_cast<std::uint32_t>(nodes_.size());
    const std::size_t most_nodes = before_.size() * (size + 1);
    if (first + std::uint64_t{most_nodes} > INT32_MAX) throw TooHard(message(Code::kTooManyCases));
    if (table_.size() < 2 * most_nodes) {
        check_budget(budget, bytes() + 16 * std::uint64_t{most_nodes});
        table_.assign(std::bit_ceil(2 * most_nodes), 0);
    }
    after_.clear();
    auto from = static_cast<std::uint32_t>(first - before_.size());
    for (Needs needs : before_) {
        if (from % 16 == 0) check_budget(budget, bytes());
        needs += beginning;
        int least = 0;
        int most = size;
        for (const ClueState state : touched) {
            const int need = static_cast<int>(needs >> state.shift) & 15;
            least = std::max(least, need - state.room);
            most = std::min(most, need);
        }
        for (int mines = least; mines <= most; ++mines) {
            const std::uint32_t to =
                node_for(needs - one_mine * static_cast<unsigned>(mines), first);
            nodes_[to].least = std::min(nodes_[to].least, nodes_[from].least + mines);
            nodes_[to].most = std::max(nodes_[to].most, nodes_[from].most + mines);
            edges_.push_back({from, to, box, mines});
        }
        ++from;
    }
    std::swap(before_, after_);
}

std::uint32_t Regions::node_for(Needs needs, std::uint32_t first_of_layer) {
    constexpr std::uint64_t kMixer = 0x9E3779B97F4A7C15;
    const std::uint64_t hash =
        (static_cast<std::uint64_t>(needs >> 64) * kMixer + static_cast<std::uint64_t>(needs)) *
        kMixer;
    auto place = static_cast<std::size_t>(hash >> (64 - std::countr_zero(table_.size())));
    for (; table_[place] >= first_of_layer; place = (place + 1) & (table_.size() - 1)) {
        if (after_[table_[place] - first_of_layer] == needs) return table_[place];
    }
    after_.push_back(needs);
    nodes_.push_back({INT_MAX, 0});
    return table_[place] = static_cast<std::uint32_t>(nodes_.size() - 1);
}

void Regions::drop_dead_ends(Region& region) {
    nodes_.back().leads_on = true;
    const auto first = edges_.begin() + static_cast<std::ptrdiff_t>(region.first_edge);
    for (auto edge = edges_.end(); edge != first;) {
        --edge;
        nodes_[edge->from].leads_on |= nodes_[edge->to].leads_on;
    }
    edges_.erase(std::remove_if(first, edges_.end(),
                                [&](const Edge& edge) { return !nodes_[edge.to].leads_on; }),
                 edges_.end());
    region.end_edge = edges_.size();
}

}  // namespace sweepkit
