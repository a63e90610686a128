#include "clicks/dominance.h"

#include <algorithm>
#include <utility>

#include "support/lists.h"

namespace sweepkit {
namespace {

// Costs are bytes above the least. A state this far behind is no rival, so that none overflows.
constexpr int kFarBehind = 126;

// Nearly every needless state is beaten by one of the best states, or by a similar one.
constexpr std::size_t kMostBestRivals = 512;
constexpr std::size_t kMostLikeRivals = 1024;

/// At least as many as the chains that can lie in the slots without joining each other.
int most_chains_in(Slots slots, const Frontier& frontier) {
    int count = 0;
    for (; slots != 0; ++count) {
        for (Slots clique = slots; clique != 0;) {
            const int slot = std::countr_zero(clique);
            slots &= ~(Slots{1} << slot);
            clique &= frontier.linked_to(slot) & slots;
        }
    }
    return count;
}

}  // namespace

bool Dominance::select(const States& states, const Step& step, std::vector<std::uint32_t>& kept) {
    states_ = &states;
    least_cost_ = INT32_MAX;
    for (const State& state : states.list) least_cost_ = std::min(least_cost_, state.cost);
    find_branches();

    // A state ranks before any that it beats: it costs no more with all fixed costs, nor with none.
    entries_.clear();
    for (std::uint32_t i = 0; i < states.list.size(); ++i) {
        const State& state = states.list[i];
        const int promise =
            2 * (state.cost - least_cost_) + state.fixed_costs + Frontier::kMostFixedCosts;
        const int unreached =
            128 - std::popcount(state.reach) - static_cast<int>(state.chain_count);
        entries_.push_back({static_cast<std::uint64_t>(promise) << 8 | unreached, i});
    }
    if (entries_.size() > 2 * kMostBestRivals && !thin_by_neighbourhood(step)) return false;
    lists::sort_by(entries_, [](const Entry& entry) { return entry.rank << 32 | entry.state; });
    Entry* end = entries_.data();
    if (!thin(entries_, kMostBestRivals, end)) return false;
    kept.resize(end - entries_.data());
    std::transform(entries_.data(), end, kept.begin(), std::mem_fn(&Entry::state));
    return true;
}

void Dominance::find_branches() {
    std::array<std::uint8_t, Frontier::kLanes> differences{};
    const std::uint8_t* const first = states_->lanes_of(0);
    const std::size_t stride = states_->stride;
    for (std::size_t state = 1; state < states_->list.size(); ++state) {
        const std::uint8_t* const lanes = states_->lanes_of(state);
        for (std::size_t lane = 0; lane < stride; ++lane)
            differences[lane] |= lanes[lane] ^ first[lane];
    }
    branches_.clear();
    for (int lane = 1; lane < frontier_.lane_count(); ++lane) {
        if (differences[lane] != 0) branches_.push_back(lane);
    }
    // As numbers, sets come after their subsets.
    lists::sort_by(branches_, [&](int lane) { return frontier_.payers(lane); });
    for (auto branch = branches_.begin(); branch != branches_.end(); ++branch) {
        const auto parent = std::find_if(branch + 1, branches_.end(), [&](int lane) {
            return (frontier_.payers(*branch) & ~frontier_.payers(lane)) == 0;
        });
        parents_[branch - branches_.begin()] =
            static_cast<std::uint8_t>(parent - branches_.begin());
    }
}

/// A step only changes what lies near its node, so most of the states that it makes needless are
/// beaten by one with the same lanes further off.
bool Dominance::thin_by_neighbourhood(const Step& step) {
    Slots changed = step.links & ~frontier_.hubs();
    for (const Step::Shift shift : step.shifts) changed |= frontier_.payers(shift.to);
    for (const Step::Arrival arrival : step.arrivals) changed |= frontier_.payers(arrival.lane);
    Slots near = changed;
    for (; changed != 0; changed &= changed - 1)
        near |= frontier_.linked_to(std::countr_zero(changed));
    std::vector<int> far_lanes;
    for (const int lane : branches_) {
        if ((frontier_.payers(lane) & near) == 0) far_lanes.push_back(lane);
    }

    constexpr int kRankBits = 24;
    for (Entry& entry : entries_) {
        const std::uint8_t* const lanes = states_->lanes_of(entry.state);
        std::uint64_t hash = 0;
        for (const int lane : far_lanes) hash = (hash + lanes[lane]) * 0x9E3779B97F4A7C15;
        entry.rank |= hash >> kRankBits << kRankBits;
    }
    lists::sort_by(entries_, [](const Entry& entry) { return std::pair(entry.rank, entry.state); });
    Entry* out = entries_.data();
    for (auto begin = entries_.begin(); begin != entries_.end();) {
        const auto end = std::find_if(begin, entries_.end(), [&](const Entry& entry) {
            return (entry.rank ^ begin->rank) >> kRankBits != 0;
        });
        if (!thin({&*begin, static_cast<std::size_t>(end - begin)}, kMostLikeRivals, out))
            return false;
        begin = end;
    }
    entries_.resize(out - entries_.data());
    for (Entry& entry : entries_) entry.rank &= (1 << kRankBits) - 1;
    return true;
}

/// Copies to `out` the entries that none before them beats.
bool Dominance::thin(std::span<const Entry> entries, std::size_t most_rivals, Entry*& out) {
    rivals_.clear();
    rival_rows_.clear();
    for (const Entry& entry : entries) {
        if (!budget_.has_time_often()) return false;
        const State& state = states_->list[entry.state];
        take_in_hand(entry.state);
        if (is_beaten(state)) continue;
        if (rivals_.size() < most_rivals && own_[0] < kFarBehind) add_rival(state);
        *out++ = entry;
    }
    return true;
}

void Dominance::take_in_hand(std::uint32_t state) {
    const auto [cost, reach] = std::pair(states_->list[state].cost, states_->list[state].reach);
    std::uint8_t* out = own_.data();
    *out++ = static_cast<std::uint8_t>(std::min(cost - least_cost_, kFarBehind));
    for (std::size_t row = 0; row < kReachRows; ++row)
        *out++ = static_cast<std::uint8_t>((reach | reach >> 32) >> 8 * row);
    const std::uint8_t* const lanes = states_->lanes_of(state);
    for (const int lane : branches_) *out++ = lanes[lane];
}

void Dominance::add_rival(const State& state) {
    const std::size_t rows = kHeadRows + branches_.size();
    const std::size_t place = rivals_.size() % kRivalsAGroup;
    if (place == 0) {
        rival_rows_.resize(rival_rows_.size() + rows);
        rival_rows_[rival_rows_.size() - rows].fill(kFarBehind + 1);
    }
    rivals_.push_back(&state);
    RivalRow* const group = &rival_rows_[rival_rows_.size() - rows];
    for (std::size_t row = 0; row < rows; ++row) group[row][place] = own_[row];
}

bool Dominance::is_beaten(const State& state) {
    const std::size_t groups = (rivals_.size() + kRivalsAGroup - 1) / kRivalsAGroup;
    RivalMatch match{branches_.size(), parents_.data(), own_.data(), scratch_.data(), {}, 0};
    for (std::size_t group = 0; group < groups; ++group) {
        group = kernels_.match_rivals(rival_rows_.data(), group, groups, match);
        for (; match.close != 0; match.close &= match.close - 1) {
            const int place = std::countr_zero(match.close);
            const State& rival = *rivals_[group * kRivalsAGroup + place];
            if (chains_suffice(rival, state, own_[0] - match.costs[place])) return true;
        }
    }
    return false;
}

/// Each chain to come saves a click for each older one that it joins. For each chain of the state,
/// the rival has stand-ins, and loses only where they do not reach or must serve twice.
bool Dominance::chains_suffice(const State& rival, const State& state, int slack) const {
    const std::span<const Chain> stand_ins = states_->chains_of(rival);
    std::uint64_t serving = 0;
    for (const Chain chain : states_->chains_of(state)) {
        Slots free_reach = 0;
        std::uint64_t free = 0;
        int loss = INT32_MAX;
        for (std::size_t i = 0; i < stand_ins.size() && i < 64; ++i) {
            const Slots reach = stand_ins[i].reach;
            if ((reach & chain.ends) == 0) continue;
            const std::uint64_t bit = std::uint64_t{1} << i;
            if ((serving & bit) != 0) {
                loss = std::min(loss, 1 + most_chains_in(chain.ends & ~reach, frontier_));
            } else if ((chain.ends & ~reach) == 0) {
                free = bit;
                free_reach = reach;
                break;
            } else {
                free |= bit;
                free_reach |= reach;
            }
        }
        const int with_free = most_chains_in(chain.ends & ~free_reach, frontier_);
        if (with_free < loss) serving |= free;
        slack -= std::min(loss, with_free);
        if (slack < 0) return false;
    }
    return true;
}

}  // namespace sweepkit
