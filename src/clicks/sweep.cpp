#include "clicks/sweep.h"

#include <algorithm>
#include <utility>

#include "clicks/dominance.h"
#include "clicks/states.h"
#include "clicks/sweep_order.h"

namespace sweepkit {
namespace {

/// Each hub comes just after the last candidate of its rim.
std::vector<int> with_hubs(const ChordMap& map, const std::vector<int>& entries) {
    std::vector<int> undecided(map.hub_count);
    for (const int index : entries) {
        for (const int hub : map.entries[index].hubs) ++undecided[hub];
    }
    std::vector<int> nodes;
    for (const int index : entries) {
        nodes.push_back(index);
        for (const int hub : map.entries[index].hubs) {
            if (--undecided[hub] == 0) nodes.push_back(static_cast<int>(map.entries.size()) + hub);
        }
    }
    return nodes;
}

/// Costs leave out what every choice pays alike.
class Sweep {
  public:
    Sweep(const ChordMap& map, int lane_count, Budget& budget)
        : frontier_(map), budget_(budget), dominance_(frontier_, budget) {
        parents_.stride = children_.stride = (static_cast<std::size_t>(lane_count) + 15) / 16 * 16;
        parents_.list.emplace_back();
        parents_.lanes.assign(parents_.stride, States::kEmptyLane);
    }

    bool decide(int node) {
        const Step step = frontier_.decide(node).value();
        if (!make_room()) return false;
        for (std::uint32_t parent = 0; parent < kept_.size(); ++parent) {
            if (!step.is_hub) add_child(step, parent, false);
            add_child(step, parent, true);
        }
        if (!dominance_.select(children_, step, kept_)) return false;
        std::swap(parents_, children_);
        auto& origins = history_.emplace_back(kept_.size());
        for (std::size_t i = 0; i < kept_.size(); ++i) origins[i] = parents_.list[kept_[i]].origin;
        history_bytes_ += sizeof(std::uint32_t) * kept_.size();
        return true;
    }

    /// For each step, whether the best state chose its node.
    [[nodiscard]] std::vector<bool> choices() const {
        std::vector<bool> chosen(history_.size());
        std::uint32_t state = 0;
        for (std::size_t step = history_.size(); step-- > 0; state /= 2) {
            state = history_[step][state];
            chosen[step] = state % 2 != 0;
        }
        return chosen;
    }

  private:
    bool make_room() {
        const std::size_t count = 2 * kept_.size();
        std::size_t chains = kept_.size();
        for (const std::uint32_t state : kept_)
            chains += std::size_t{2} * parents_.list[state].chain_count;
        most_states_ = std::max(most_states_, count);
        most_chains_ = std::max(most_chains_, chains);
        const std::uint64_t generation =
            std::uint64_t{most_states_} * (sizeof(State) + children_.stride) +
            most_chains_ * sizeof(Chain);
        if (count > INT32_MAX ||
            !budget_.has_memory(2 * generation + most_states_ * Dominance::kBytesAState +
                                history_bytes_))
            return false;
        const auto renew = [](auto& list, std::size_t size) {
            if (size > list.capacity()) std::decay_t<decltype(list)>().swap(list);
            list.clear();
            list.reserve(size);
        };
        renew(children_.list, count);
        renew(children_.chains, chains);
        renew(children_.lanes, count * children_.stride);
        return true;
    }

    void add_child(const Step& step, std::uint32_t parent, bool chosen) {
        const State& before = parents_.list[kept_[parent]];
        State state{before.cost, before.fixed_costs,      2 * parent + (chosen ? 1 : 0),
                    0,           children_.chains.size(), 0};
        move_fixed_costs(step, parents_.lanes_of(kept_[parent]), chosen, state);

        const std::span<const Chain> chains = parents_.chains_of(before);
        Slots joined = 0;  // The ends of the node's own chain.
        Slots joining = 0;
        if (chosen) {
            state.cost += step.is_hub ? 1 : 2;
            joined = step.links;
            // No hub is in two chains.
            joining = step.own | (step.links & frontier_.hubs());
        }
        for (const Chain chain : chains) {
            if ((chain.ends & joining) != 0) {
                --state.cost;
                joined |= chain.ends;
            } else {
                add_chain(chain.ends & ~step.own, state);
            }
        }
        add_chain(joined & ~step.own, state);
        children_.list.push_back(state);
    }

    void move_fixed_costs(const Step& step, const std::uint8_t* before, bool chosen, State& state) {
        children_.lanes.insert(children_.lanes.end(), before, before + children_.stride);
        std::uint8_t* const lanes =
            &*(children_.lanes.end() - static_cast<std::ptrdiff_t>(children_.stride));
        const auto pass_on = [&](int fixed_cost, int lane) {
            if (chosen) {
                state.cost += fixed_cost;
            } else if (lane != Frontier::kNoLane) {
                lanes[lane] += fixed_cost;
                state.fixed_costs += fixed_cost;
            }
        };
        for (const Step::Shift shift : step.shifts) lanes[shift.from] = States::kEmptyLane;
        for (const Step::Shift shift : step.shifts) {
            const int fixed_cost = before[shift.from] - States::kEmptyLane;
            state.fixed_costs -= fixed_cost;
            pass_on(fixed_cost, shift.to);
        }
        for (const Step::Arrival arrival : step.arrivals) pass_on(arrival.fixed_cost, arrival.lane);
    }

    void add_chain(Slots ends, State& state) {
        const Slots rims = frontier_.rims(ends);
        ends &= ~rims;
        if (ends == 0) return;
        if ((ends & (ends - 1)) == 0 && (ends & frontier_.hubs()) != 0) {
            --state.cost;  // It is sure to join its hub, and does no more than that.
            return;
        }
        children_.chains.push_back({ends, ends | rims});
        ++state.chain_count;
        state.reach |= ends | rims;
    }

    Frontier frontier_;
    Budget& budget_;
    Dominance dominance_;
    States parents_;
    States children_;
    std::vector<std::uint32_t> kept_{0};               // Of the parents.
    std::vector<std::vector<std::uint32_t>> history_;  // The origins of each step's kept states.
    std::uint64_t history_bytes_ = 0;
    std::size_t most_states_ = 0;
    std::size_t most_chains_ = 0;
};

}  // namespace

std::optional<Chords> cheapest_chords(ChordMap map, Budget& budget) {
    drop_needless_candidates(map);
    const std::vector<int> nodes = with_hubs(map, order_sweep(map, budget));
    Frontier trial(map);
    for (const int node : nodes) {
        if (!trial.decide(node)) return std::nullopt;
    }
    Sweep sweep(map, trial.lane_count(), budget);
    for (const int node : nodes) {
        if (!sweep.decide(node)) return std::nullopt;
    }
    const std::vector<bool> chosen = sweep.choices();
    Chords chords;
    for (std::size_t step = 0; step < nodes.size(); ++step) {
        if (chosen[step] && nodes[step] < std::ssize(map.entries)) chords.push_back(nodes[step]);
    }
    return chords;
}

}  // namespace sweepkit
