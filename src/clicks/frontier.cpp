#include "clicks/frontier.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace sweepkit {

Frontier::Frontier(const ChordMap& map)
    : map_(map),
      first_hub_(static_cast<int>(map.entries.size())),
      slots_(first_hub_ + map.hub_count, kWaiting),
      arrived_(map.entries.size()),
      rims_(map.hub_count) {}

void Frontier::link(int slot, Slots others) {
    linked_[slot] |= others;
    for (; others != 0; others &= others - 1) linked_[std::countr_zero(others)] |= Slots{1} << slot;
}

Slots Frontier::slot_of(int node) {
    if (slots_[node] >= 0) return Slots{1} << slots_[node];
    too_wide_ |= ~used_ == 0;
    if (too_wide_) return 0;
    const int slot = std::countr_one(used_);
    const Slots own = Slots{1} << slot;
    const auto link_node = [&](int other) {
        if (slots_[other] >= 0) link(slot, Slots{1} << slots_[other]);
    };
    used_ |= own;
    if (node >= first_hub_) {
        hubs_ |= own;
        link(slot, rims_[node - first_hub_]);
    } else {
        for (const int step : map_.block) link_node(node + step);
        for (const int hub : map_.entries[node].hubs) {
            link_node(first_hub_ + hub);
            link(slot, rims_[hub]);
            rims_[hub] |= own;
        }
    }
    slots_[node] = static_cast<std::int8_t>(slot);
    return own;
}

void Frontier::release(int node, Slots own) {
    used_ &= ~own;
    hubs_ &= ~own;
    for (Slots rest = std::exchange(linked_[std::countr_zero(own)], 0); rest != 0; rest &= rest - 1)
        linked_[std::countr_zero(rest)] &= ~own;
    if (node >= first_hub_) return;
    for (const int hub : map_.entries[node].hubs) rims_[hub] &= ~own;
}

Slots Frontier::undecided_round(int index) {
    Slots slots = 0;
    for (const int step : map_.block) {
        if (map_.entries[index + step].candidate && slots_[index + step] != kDecided)
            slots |= slot_of(index + step);
    }
    return slots;
}

int Frontier::lane_of(Slots payers, int fixed_costs) {
    if (payers == 0) return kNoLane;
    auto* const first = payers_.data() + 1;
    auto* const end = payers_.data() + lane_count_;
    auto* place = std::find(first, end, payers);
    if (place == end) place = std::find(first, end, 0);
    const auto lane = static_cast<int>(place - payers_.data());
    too_wide_ |= lane == kLanes;
    if (too_wide_) return kNoLane;
    lane_count_ = std::max(lane_count_, lane + 1);
    payers_[lane] = payers;
    fixed_costs_[lane] += fixed_costs;
    return lane;
}

std::optional<Step> Frontier::decide(int node) {
    Step step{node >= first_hub_, slot_of(node)};
    if (too_wide_) return std::nullopt;
    slots_[node] = kDecided;
    if (!step.is_hub) {
        step.links = undecided_round(node);
        for (const int hub : map_.entries[node].hubs) step.links |= slot_of(first_hub_ + hub);
        for (int lane = 1; lane < lane_count_; ++lane) {
            if ((payers_[lane] & step.own) == 0) continue;
            const Slots rest = std::exchange(payers_[lane], 0) & ~step.own;
            step.shifts.push_back({lane, lane_of(rest, std::exchange(fixed_costs_[lane], 0))});
        }
        for (const int to : map_.block) {
            const int index = node + to;
            if (map_.entries[index].fixed_cost == 0 || arrived_[index]) continue;
            arrived_[index] = true;
            step.arrivals.push_back(
                {map_.entries[index].fixed_cost,
                 lane_of(undecided_round(index), std::abs(map_.entries[index].fixed_cost))});
        }
    }
    release(node, step.own);
    too_wide_ |=
        std::reduce(fixed_costs_.begin(), fixed_costs_.begin() + lane_count_) > kMostFixedCosts;
    return too_wide_ ? std::nullopt : std::optional(step);
}

}  // namespace sweepkit
