#include "clicks/sweep_order.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "support/lists.h"

namespace sweepkit {
namespace {

/// A net is the candidates round a mine or lone number. It widens the frontier from the first of
/// them to be decided until the last.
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
                if (map.entries[middle].fixed_cost != 0) add_once(map, numbers, middle, candidate);
            }
        }
    }

    /// Adds the net only for its first member, so that it is added once.
    void add_once(const ChordMap& map, const std::vector<int>& numbers, int middle, int candidate) {
        // A candidate in the middle adds its chain to the frontier.
        Net net{{}, map.entries[middle].candidate ? 3 : 2};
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

/// A guess at the states of a step, by its width.
constexpr auto kStates = [] {
    std::array<double, 512> states{1};
    for (std::size_t width = 1; width < states.size(); ++width)
        states[width] = states[width - 1] * 1.14;
    return states;
}();

double states_at(int width) {
    return kStates[std::min<std::size_t>(width, kStates.size() - 1)];
}

class Arrangement {
  public:
    /// Begins in the order of the keys, each of which has its candidate's number.
    Arrangement(const Nets& nets, std::vector<std::pair<std::int64_t, int>> keys)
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
        for (const int width : widths_) sum += states_at(width);
        return sum;
    }
    [[nodiscard]] const std::vector<int>& order() const { return order_; }

    /// Moves each candidate in turn to where it makes the least work.
    void sift() {
        for (const int candidate : std::vector(order_)) move_to_best_place(candidate);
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
            if (adds[place - low] > 0 && change - states_at(widths_[place + 1]) > least) break;
            change += states_at(if_earlier(place)) - states_at(widths_[place + 1]);
            if (change > least) continue;
            least = change;
            best = place;
        }
        change = 0;
        for (int place = from + 1; place <= high; ++place) {
            if (adds[place + 1 - low] < 0 && change - states_at(widths_[place]) > least) break;
            change += states_at(if_later(place)) - states_at(widths_[place]);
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

/// A straight frontier: how far a step along a part's long and short sides puts a cell back.
struct Slant {
    int along;
    int across;
};

constexpr std::array<Slant, 16> kSlants{{{512, 1},
                                         {512, -1},
                                         {64, 33},
                                         {64, -33},
                                         {64, 63},
                                         {64, -63},
                                         {64, 17},
                                         {64, -17},
                                         {64, 47},
                                         {64, -47},
                                         {1, 512},
                                         {-1, 512},
                                         {33, 64},
                                         {-33, 64},
                                         {47, 64},
                                         {-47, 64}}};

bool is_wide(const ChordMap& map, const std::vector<int>& part) {
    Cell least = map.cell(part.front());
    Cell most = least;
    for (const int index : part) {
        const auto [row, col] = map.cell(index);
        least = {std::min(least.row, row), std::min(least.col, col)};
        most = {std::max(most.row, row), std::max(most.col, col)};
    }
    return most.col - least.col > most.row - least.row;
}

/// Starts from one slant after another, for as long as the sweep would still take much longer.
void order_part(const ChordMap& map, const Nets& nets, std::vector<int>& part, Budget& budget) {
    // In states for each candidate: what a sifting takes, and a sweep that is quick enough.
    constexpr double kSifting = 60;
    constexpr double kQuick = 100;
    constexpr double kHopeless = 1e12;
    const bool wide = is_wide(map, part);
    const auto size = static_cast<double>(part.size());
    std::optional<Arrangement> best;
    double least = 0;
    double spent = 0;
    for (const Slant slant : kSlants) {
        std::vector<std::pair<std::int64_t, int>> keys;
        for (const int index : part) {
            auto [along, across] = map.cell(index);
            if (wide) std::swap(along, across);
            keys.emplace_back(along * slant.along + across * slant.across, keys.size());
        }
        Arrangement tried(nets, keys);
        double work = tried.work();
        while (work > kQuick * size && budget.has_time()) {
            tried.sift();
            spent += kSifting * size;
            const double before = std::exchange(work, tried.work());
            if (work > 0.95 * before || (best && work > 4 * least)) break;
        }
        if (!best || work < least) {
            best = std::move(tried);
            least = work;
        }
        if (least <= std::max(spent, kQuick * size) || least > kHopeless * size) break;
        if (!budget.has_time()) break;
    }
    const std::vector<int> entries = part;
    std::transform(best->order().begin(), best->order().end(), part.begin(),
                   [&](int number) { return entries[number]; });
}

}  // namespace

std::vector<int> order_sweep(const ChordMap& map, Budget& budget) {
    constexpr int kSmallRim = 24;
    std::vector<int> order;
    std::vector<int> numbers(map.entries.size());
    for (std::vector<int>& part : parts_of(map, kSmallRim)) {
        for (int i = 0; i < std::ssize(part); ++i) numbers[part[i]] = i;
        order_part(map, Nets(map, part, numbers), part, budget);
        order.insert(order.end(), part.begin(), part.end());
    }
    return order;
}

}  // namespace sweepkit
