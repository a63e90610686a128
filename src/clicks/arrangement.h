// An order of the candidates of a part, with a guess at the work that a sweep in it takes.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "clicks/chord_map.h"

namespace sweepkit {

/// How much a cell widens the frontier while it is on it. The weights are fitted to the logarithms
/// of the counts of states in sweeps of random boards.
inline int net_weight(const ChordMap::Entry& entry) {
    if (entry.candidate) return entry.fixed_cost != 0 ? 4 : 2;
    return entry.fixed_cost > 0 ? 2 : -entry.fixed_cost;
}

/// A net is the candidates round a mine, a lone number or a candidate. It is on the frontier from
/// the first of them to be decided until the last.
struct Nets {
    struct Net {
        std::array<int, 9>
            members;  ///< The first stands for those that it lacks, to spare a branch.
        int weight;
    };

    /// Members are numbered by their places in `part`. `numbers` has those, by cell.
    Nets(const ChordMap& map, const std::vector<int>& part, const std::vector<int>& numbers)
        : of(part.size()) {
        for (const int candidate : part) {
            for (const int to_middle : map.block) {
                const int middle = candidate + to_middle;
                if (net_weight(map.entries[middle]) > 0) add_once(map, numbers, middle, candidate);
            }
        }
    }

    /// Adds the net only for its first member, so that it is added once.
    void add_once(const ChordMap& map, const std::vector<int>& numbers, int middle, int candidate) {
        Net net{{}, net_weight(map.entries[middle])};
        net.members.fill(numbers[candidate]);
        std::size_t size = 0;
        for (const int step : map.block) {
            if (!map.entries[middle + step].candidate) continue;
            if (size == 0 && middle + step != candidate) return;
            net.members[size++] = numbers[middle + step];
        }
        if (size < 2) return;
        for (std::size_t i = 0; i < size; ++i)
            of[net.members[i]].push_back(static_cast<int>(list.size()));
        list.push_back(net);
    }

    std::vector<Net> list;
    std::vector<InplaceVector<int, 9>> of;
};

/// The work of a step, by its width. It is about the square of the step's states, so that the
/// widest steps, where that guess may be far too low, count for the most.
inline constexpr auto kWorkByWidth = [] {
    std::array<double, 512> work{1};
    for (std::size_t width = 1; width < work.size(); ++width) work[width] = work[width - 1] * 1.12;
    return work;
}();

inline double work_at(int width) {
    return kWorkByWidth[std::min<std::size_t>(width, kWorkByWidth.size() - 1)];
}

/// A key to sort by, and the number of a candidate.
using SortKeys = std::vector<std::pair<std::int64_t, int>>;

class Arrangement {
  public:
    Arrangement(const Nets& nets, SortKeys keys)
        : nets_(&nets), order_(keys.size()), places_(keys.size()), widths_(keys.size() + 1) {
        std::sort(keys.begin(), keys.end());
        for (int place = 0; place < std::ssize(keys); ++place)
            places_[order_[place] = keys[place].second] = place;
        for (const Nets::Net& net : nets.list) {
            const auto [first, last] = span_of(net, -1);
            widths_[first + 1] += net.weight;
            widths_[last + 1] -= net.weight;
        }
        std::partial_sum(widths_.begin(), widths_.end(), widths_.begin());
    }

    [[nodiscard]] double work() const {
        double sum = 0;
        for (const int width : widths_) sum += work_at(width);
        return sum;
    }
    [[nodiscard]] const std::vector<int>& order() const { return order_; }

    /// The candidate that is decided when so much work is done.
    [[nodiscard]] int candidate_at(double done) const {
        std::size_t place = 0;
        while (place + 1 < order_.size() && (done -= work_at(widths_[place])) > 0) ++place;
        return order_[place];
    }

    /// Moves each of the candidates in turn to where it makes the least work.
    void sift(const std::vector<int>& candidates) {
        for (const int candidate : candidates) move_to_best_place(candidate);
    }

  private:
    [[nodiscard]] std::pair<int, int> span_of(const Nets::Net& net, int without) const {
        int first = INT32_MAX;
        int last = -1;
        for (const int member : net.members) {
            const int left_out = -static_cast<int>(member == without);
            first = std::min(first, places_[member] | (left_out & INT32_MAX));
            last = std::max(last, places_[member] | left_out);
        }
        return {first, last};
    }

    /// widths_[gap] is that of the frontier with `gap` candidates decided.
    void move_to_best_place(int candidate) {
        constexpr int kReach = 32;
        constexpr std::int8_t kPlaces = 2 * kReach + 16;  // Whole vectors of them.
        const int from = places_[candidate];
        const int low = std::max(from - kReach, 0);
        const int high = std::min<int>(from + kReach, std::ssize(order_) - 1);
        // What deciding the candidate adds to the width, once the others up to a place are decided.
        std::array<std::int8_t, kPlaces> adds{};
        for (const int number : nets_->of[candidate]) {
            const Nets::Net& net = nets_->list[number];
            const auto [first, last] = span_of(net, candidate);
            const auto begun = static_cast<std::int8_t>(std::clamp(first - low, -1, INT8_MAX));
            const auto ended = static_cast<std::int8_t>(std::clamp(last - low, -1, INT8_MAX));
            const auto weight = static_cast<std::int8_t>(net.weight);
            for (std::int8_t i = 0; i < kPlaces; ++i)
                adds[i] = static_cast<std::int8_t>(adds[i] + (i > begun ? 0 : weight) -
                                                   (i > ended ? weight : 0));
        }
        const auto if_earlier = [&](int place) { return widths_[place] + adds[place - low]; };
        const auto if_later = [&](int place) { return widths_[place + 1] - adds[place + 1 - low]; };

        int best = from;
        double least = 0;
        double change = 0;
        for (int place = from - 1; place >= low; --place) {
            // From where the candidate widens every step, all that can be saved is this one.
            if (adds[place - low] > 0 && change - work_at(widths_[place + 1]) > least) break;
            change += work_at(if_earlier(place)) - work_at(widths_[place + 1]);
            if (change > least) continue;
            least = change;
            best = place;
        }
        change = 0;
        for (int place = from + 1; place <= high; ++place) {
            if (adds[place + 1 - low] < 0 && change - work_at(widths_[place]) > least) break;
            change += work_at(if_later(place)) - work_at(widths_[place]);
            if (change >= least) continue;
            least = change;
            best = place;
        }
        for (int place = from - 1; place >= best; --place) {
            widths_[place + 1] = if_earlier(place);
            places_[order_[place + 1] = order_[place]] = place + 1;
        }
        for (int place = from + 1; place <= best; ++place) {
            widths_[place] = if_later(place);
            places_[order_[place - 1] = order_[place]] = place - 1;
        }
        places_[order_[best] = candidate] = best;
    }

    const Nets* nets_;
    std::vector<int> order_;
    std::vector<int> places_;
    std::vector<int> widths_;
};

}  // namespace sweepkit
