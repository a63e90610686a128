#include "clicks/dominance.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace sweepkit {
namespace {

// Costs are bytes above the least. A state this far behind is no rival, so that none overflows.
constexpr int kFarBehind = 126;

// Nearly every needless state is beaten by one of the best states, or by a similar one.
constexpr std::size_t kMostBestRivals = 128;
constexpr std::size_t kMostLikeRivals = 1024;

/// The limit lets a set of stand-ins fit a word.
constexpr std::uint32_t kMostStandIns = 64;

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

/// Slots are mostly below 32, and the rest share their bits.
std::uint32_t folded(Slots slots) {
    return static_cast<std::uint32_t>(slots | slots >> 32);
}

}  // namespace

bool Dominance::select(const States& states, const Step& step, std::vector<std::uint32_t>& kept) {
    states_ = &states;
    least_cost_ = INT32_MAX;
    for (const State& state : states.list) least_cost_ = std::min(least_cost_, state.cost);
    find_branches();

    // A state ranks before any that it beats: it costs no more with all fixed costs, nor with none.
    entries_.clear();
    is_kept_.assign(states.list.size(), 1);
    for (std::uint32_t i = 0; i < states.list.size(); ++i) {
        const State& state = states.list[i];
        const int promise =
            2 * (state.cost - least_cost_) + state.fixed_costs + Frontier::kMostFixedCosts;
        const int unreached = 128 - count_bits(state.reach) - static_cast<int>(state.chain_count);
        entries_.push_back(
            {i, static_cast<std::uint32_t>(promise), static_cast<std::uint32_t>(unreached)});
    }
    // Each part of a rank has few values.
    sort_entries([](const Entry& entry) { return entry.unreached; });
    sort_entries([](const Entry& entry) { return entry.promise; });
    if (entries_.size() > 2 * kMostBestRivals && !thin_by_neighbourhood(step)) return false;
    if (!thin(entries_, kMostBestRivals)) return false;
    kept.resize(entries_.size());
    std::size_t count = 0;
    for (const Entry& entry : entries_) {
        kept[count] = entry.state;
        count += static_cast<std::size_t>(is_kept_[entry.state]);
    }
    kept.resize(count);
    return true;
}

/// Sorts by counting, and leaves the old order in other_order_. Equals keep their order.
/// Afterwards, ends_ has where the entries of each key end.
template <class KeyOf>
void Dominance::sort_entries(KeyOf key_of) {
    std::uint32_t least = UINT32_MAX;
    std::uint32_t most = 0;
    for (const Entry& entry : entries_) {
        least = std::min(least, key_of(entry));
        most = std::max(most, key_of(entry));
    }
    ends_.assign(most - least + 2, 0);
    for (const Entry& entry : entries_) ++ends_[key_of(entry) - least + 1];
    std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
    other_order_.resize(entries_.size());
    for (const Entry& entry : entries_) other_order_[ends_[key_of(entry) - least]++] = entry;
    entries_.swap(other_order_);
}

void Dominance::find_branches() {
    std::array<std::uint8_t, Frontier::kLanes> differences{};
    for (std::size_t lane = 0; lane < states_->stride; lane += sizeof(Word)) {
        const Word first = word_at(states_->lanes_of(0) + lane);
        Word some = 0;
        for (std::size_t state = 1; state < states_->list.size(); ++state)
            some |= word_at(states_->lanes_of(state) + lane) ^ first;
        put_word(&differences[lane], some);
    }
    // In the order of their numbers, sets come after their subsets.
    std::array<std::pair<Slots, int>, Frontier::kLanes> lanes;
    int count = 0;
    for (int lane = 1; lane < frontier_.lane_count(); ++lane) {
        lanes[count] = {frontier_.payers(lane), lane};
        count += static_cast<int>(differences[lane] != 0);
    }
    std::sort(lanes.begin(), lanes.begin() + count);

    // The branches without a parent have `count` for one.
    std::array<std::uint8_t, Frontier::kLanes + 1> parents{};
    std::array<std::uint8_t, Frontier::kLanes + 1> below{};
    for (int branch = 0; branch < count; ++branch) {
        int parent = branch + 1;
        while (parent < count && (lanes[branch].first & ~lanes[parent].first) != 0) ++parent;
        parents[branch] = static_cast<std::uint8_t>(parent);
        below[parent] += below[branch] + 1;
    }
    branches_.resize(count);
    std::array<std::uint8_t, Frontier::kLanes + 1> next_place{};
    for (int branch = count - 1; branch >= 0; --branch) {
        const std::uint8_t first = next_place[branch] = next_place[parents[branch]];
        next_place[parents[branch]] += below[branch] + 1;
        const bool is_last = below[branch] == 0;
        branches_[first + below[branch]] = {static_cast<std::uint8_t>(lanes[branch].second),
                                            static_cast<std::uint8_t>(is_last ? 0 : first + 1),
                                            static_cast<std::int8_t>(is_last ? 0 : INT8_MIN)};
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
    std::array<std::uint8_t, Frontier::kLanes> is_far{};
    for (const Branch branch : branches_) {
        if ((frontier_.payers(branch.lane) & near) == 0) is_far[branch.lane] = UINT8_MAX;
    }

    // Two groups that share a number only take longer.
    const int group_bits = std::bit_width(entries_.size());
    for (Entry& entry : entries_) {
        const std::uint8_t* const lanes = states_->lanes_of(entry.state);
        std::uint64_t hash = 0;
        for (std::size_t lane = 0; lane < states_->stride; lane += sizeof(Word))
            hash = (std::rotl(hash, 29) ^ (word_at(lanes + lane) & word_at(&is_far[lane]))) *
                   0x9E3779B97F4A7C15;
        entry.group = static_cast<std::uint32_t>(hash >> (kWordBits - group_bits));
    }
    sort_entries([](const Entry& entry) { return entry.group; });
    for (std::uint32_t begin = 0; const std::uint32_t end : ends_) {
        if (end > begin + 1 &&
            !thin(std::span(entries_).subspan(begin, end - begin), kMostLikeRivals))
            return false;
        begin = end;
    }
    entries_.swap(other_order_);
    std::erase_if(entries_, [&](const Entry& entry) { return is_kept_[entry.state] == 0; });
    return true;
}

/// Keeps only the entries that none before them beats.
bool Dominance::thin(std::span<const Entry> entries, std::size_t most_rivals) {
    rivals_.clear();
    match_.branches = branches_;
    match_.scratch = scratch_.data();
    for (const Entry& entry : entries) {
        if (!budget_.has_time_often()) return false;
        const State& state = states_->list[entry.state];
        match_.cost = static_cast<std::uint8_t>(std::min(state.cost - least_cost_, kFarBehind));
        match_.chains = static_cast<std::uint8_t>(std::min(state.chain_count, kMostStandIns));
        match_.lanes = states_->lanes_of(entry.state);
        if (!rivals_.empty() && is_beaten(state)) {
            is_kept_[entry.state] = 0;
        } else if (rivals_.size() < most_rivals && match_.cost < kFarBehind &&
                   &entry != &entries.back()) {
            add_rival(state);
        }
    }
    return true;
}

void Dominance::add_rival(const State& state) {
    const std::size_t rows = kHeadRows + branches_.size();
    const std::size_t first = rivals_.size() / kRivalsAGroup * rows;
    const std::size_t place = rivals_.size() % kRivalsAGroup;
    if (place == 0) {
        rival_rows_.resize(std::max(rival_rows_.size(), first + rows));
        rival_rows_[first].fill(kFarBehind + 1);  // The other rows of an empty place cannot matter.
    }
    rivals_.push_back(&state);
    RivalRow* row = &rival_rows_[first];
    (*row++)[place] = match_.cost;
    const std::uint32_t reach = folded(state.reach);
    for (std::size_t part = 0; part < kReachRows; ++part)
        (*row++)[place] = static_cast<std::uint8_t>(reach >> 8 * part);
    (*row++)[place] = match_.chains;
    const std::uint8_t* const lanes = match_.lanes;
    for (const Branch branch : branches_) (*row++)[place] = lanes[branch.lane];
}

bool Dominance::is_beaten(const State& state) {
    // A fixed number spares a branch. The chains past it are left to chains_suffice().
    const Chain* const chains = &states_->chains[state.first_chain];
    for (std::size_t i = 0; i < kMatchedChains; ++i)
        match_.chain_ends[i] =
            folded(chains[i].ends) & -static_cast<std::uint32_t>(i < state.chain_count);
    match_.rows = rival_rows_.data();
    match_.rivals = rivals_.size();
    for (std::size_t next = 0; next < rivals_.size();) {
        match_.close = 0;
        next = kernels_.match_rivals(next, match_);
        const std::size_t group = (next - 1) / kRivalsAGroup * kRivalsAGroup;
        for (std::uint64_t close = match_.close; close != 0; close &= close - 1) {
            const int place = std::countr_zero(close);
            if (chains_suffice(*rivals_[group + place], state, match_.cost - match_.costs[place]))
                return true;
        }
    }
    return false;
}

/// Each chain to come saves a click for each older one that it joins. For each chain of the state,
/// the rival has stand-ins, and loses only where they do not reach or must serve twice.
bool Dominance::chains_suffice(const State& rival, const State& state, int slack) const {
    const Chain* const stand_ins = &states_->chains[rival.first_chain];
    const std::uint32_t count = std::min(rival.chain_count, kMostStandIns);
    const std::uint64_t all = count == 0 ? 0 : last_word_mask(count);
    std::uint64_t serving = 0;
    for (const Chain chain : states_->chains_of(state)) {
        std::uint64_t touching = 0;
        std::uint64_t covering = 0;
        const auto look_at = [&](std::size_t i) {
            const Slots reached = stand_ins[i].reach & chain.ends;
            touching = 2 * touching + static_cast<int>(reached != 0);
            covering = 2 * covering + static_cast<int>(reached == chain.ends);
        };
        for (std::size_t i = count; i > kMatchedChains; --i) look_at(i - 1);
        for (std::size_t i = kMatchedChains; i > 0; --i) look_at(i - 1);
        if (const std::uint64_t whole = covering & all & ~serving; whole != 0) {
            serving |= whole & -whole;
            continue;
        }
        const std::uint64_t free = touching & all & ~serving;
        Slots free_reach = 0;
        for (std::uint64_t rest = free; rest != 0; rest &= rest - 1)
            free_reach |= stand_ins[std::countr_zero(rest)].reach;
        const int with_free = most_chains_in(chain.ends & ~free_reach, frontier_);
        // Serving twice loses a click, and at least one more where it does not reach.
        int loss = (covering & serving) != 0 ? 1 : INT32_MAX;
        for (std::uint64_t rest = with_free > 1 && loss > 1 && slack > 1 ? touching & serving : 0;
             rest != 0; rest &= rest - 1) {
            const Slots reach = stand_ins[std::countr_zero(rest)].reach;
            loss = std::min(loss, 1 + most_chains_in(chain.ends & ~reach, frontier_));
        }
        if (with_free < loss) serving |= free;
        slack -= std::min(loss, with_free);
        if (slack < 0) return false;
    }
    return true;
}

}  // namespace sweepkit
