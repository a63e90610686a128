#include "clicks/sweep.h"

#include <algorithm>
#include <cstring>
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
        if (!make_room(step)) return false;
        chain_end_ = 0;
        for (std::uint32_t parent = 0; parent < kept_.size(); ++parent) add_children(step, parent);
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
    bool make_room(const Step& step) {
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
            if (size > list.capacity()) {
                std::decay_t<decltype(list)>().swap(list);
                list.reserve(size);
            }
            list.resize(size);
        };
        renew(children_.list, step.is_hub ? kept_.size() : count);
        renew(children_.chains, chains + kMatchedChains);
        renew(children_.lanes, count * children_.stride);
        return true;
    }

    /// Adds the state that leaves the node out, unless that is a hub, and the one that chooses it.
    void add_children(const Step& step, std::uint32_t parent) {
        const State& before = parents_.list[kept_[parent]];
        State without{before.cost, before.fixed_costs, 2 * parent, 0, chain_end_, 0};
        State with = without;
        ++with.origin;
        with.cost += step.is_hub ? 1 : 2;
        with.first_chain += before.chain_count;
        chain_end_ = with.first_chain + before.chain_count + 1;

        // No hub is in two chains.
        const Slots joining = step.own | (step.links & frontier_.hubs());
        Slots joined = step.links;  // The ends of the node's own chain.
        for (const Chain chain : parents_.chains_of(before)) {
            const bool joins = (chain.ends & joining) != 0;
            const Chain rest = chain_of(chain.ends & ~step.own);
            add_chain(rest, true, without);
            add_chain(rest, !joins, with);
            with.cost -= static_cast<int>(joins);
            joined |= chain.ends & -static_cast<Slots>(joins);
        }
        add_chain(chain_of(joined & ~step.own), true, with);

        const std::size_t last = step.is_hub ? parent : 2 * parent + 1;
        move_fixed_costs(step, parents_.lanes_of(kept_[parent]), last, without, with);
        if (!step.is_hub) children_.list[last - 1] = without;
        children_.list[last] = with;
    }

    /// `with` is child number `last`, and `without` the one before it. A hub has no fixed costs.
    void move_fixed_costs(const Step& step, const std::uint8_t* before, std::size_t last,
                          State& without, State& with) {
        const std::size_t stride = children_.stride;
        std::uint8_t* const paid = &children_.lanes[last * stride];
        std::uint8_t* const unpaid = step.is_hub ? paid : paid - stride;
        for (std::size_t lane = 0; lane < stride; lane += 16) {
            std::memcpy(paid + lane, before + lane, 16);
            std::memcpy(unpaid + lane, before + lane, 16);
        }
        const auto pass_on = [&](int fixed_cost, int lane) {
            with.cost += fixed_cost;
            if (lane == Frontier::kNoLane) return;
            unpaid[lane] += fixed_cost;
            without.fixed_costs += fixed_cost;
        };
        for (const Step::Shift shift : step.shifts)
            paid[shift.from] = unpaid[shift.from] = States::kEmptyLane;
        for (const Step::Shift shift : step.shifts) {
            const int fixed_cost = before[shift.from] - States::kEmptyLane;
            with.fixed_costs -= fixed_cost;
            without.fixed_costs -= fixed_cost;
            pass_on(fixed_cost, shift.to);
        }
        for (const Step::Arrival arrival : step.arrivals) pass_on(arrival.fixed_cost, arrival.lane);
    }

    [[nodiscard]] Chain chain_of(Slots ends) const {
        const Slots rims = frontier_.rims(ends);
        return {ends & ~rims, ends | rims};
    }

    /// This function has no branch, as no processor predicts which chains go on.
    void add_chain(Chain chain, bool is_wanted, State& state) {
        const Slots ends = chain.ends & -static_cast<Slots>(is_wanted);
        // One that is sure to join its hub, and does no more than that, is taken to have done so.
        const int is_in_hub = static_cast<int>((ends & (ends - 1)) == 0) &
                              static_cast<int>((ends & frontier_.hubs()) != 0);
        const int goes_on = static_cast<int>(ends != 0) - is_in_hub;
        children_.chains[state.first_chain + state.chain_count] = chain;
        state.cost -= is_in_hub;
        state.chain_count += goes_on;
        state.reach |= chain.reach & -static_cast<Slots>(goes_on);
    }

    Frontier frontier_;
    Budget& budget_;
    Dominance dominance_;
    States parents_;
    States children_;
    std::vector<std::uint32_t> kept_{0};               // The parents that are kept.
    std::vector<std::vector<std::uint32_t>> history_;  // The origins of each step's kept states.
    std::size_t chain_end_ = 0;                        // The end of the children's chains.
    std::uint64_t history_bytes_ = 0;
    std::size_t most_states_ = 0;
    std::size_t most_chains_ = 0;
};

}  // namespace

std::optional<Chords> cheapest_chords(ChordMap map, Budget& budget) {
    drop_needless_candidates(map);
    return sweep_candidates(map, budget);
}

std::optional<Chords> sweep_candidates(const ChordMap& map, Budget& budget) {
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
