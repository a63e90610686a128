#include "screenshot/periods.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "support/lists.h"

namespace sweepkit::screenshot {
namespace {

constexpr double kLargestCell = 400;

/// How strongly the edges of one axis recur at each distance.
class Distances {
  public:
    Distances(const Strips& strips, int length) {
        // Enough for a dozen cells, and few enough for a page of text.
        constexpr std::size_t kMostPartners = 64;
        const float longest = std::min(static_cast<float>(length), 12 * float{kLargestCell});
        std::vector<double> pairs(static_cast<std::size_t>(longest * kBins) + 2 * kBlur + 2);
        for (const std::vector<Edge>& edges : strips) {
            for (std::size_t i = 0; i < edges.size(); ++i) {
                for (std::size_t j = i + 1; j < std::min(i + kMostPartners, edges.size()); ++j) {
                    const float distance = edges[j].place - edges[i].place;
                    if (distance >= longest) break;
                    pairs[static_cast<std::size_t>(distance * kBins)] +=
                        std::min(edges[i].strength, edges[j].strength);
                }
            }
        }
        // Rounding moves an edge by up to a pixel.
        sums_.resize(pairs.size() + 1);
        blurred_.resize(pairs.size());
        for (int bin = 0; bin < std::ssize(pairs); ++bin) {
            for (int near = std::max(bin - kBlur, 0);
                 near <= bin + kBlur && near < std::ssize(pairs); ++near)
                blurred_[bin] += pairs[near] * (kBlur + 1 - std::abs(near - bin));
            sums_[bin + 1] = sums_[bin] + blurred_[bin];
        }
    }

    /// By how much the first multiples of a period stand out from the distances around them. What
    /// stands out halfway between them tells against it, as then it may be two cells.
    [[nodiscard]] double score(double period, int multiples = 5) const {
        double total = 0;
        for (int k = 1; k <= multiples; ++k) {
            const std::size_t from = bin_of((k - 0.5) * period);
            const std::size_t to = bin_of((k + 0.5) * period);
            if (to == from) break;
            const double mean = (sums_[to] - sums_[from]) / static_cast<double>(to - from);
            total += at(k * period) - mean - 0.5 * std::max(0.0, at((k - 0.5) * period) - mean);
        }
        return total;
    }

    /// The best period within a share of this one, by more multiples.
    [[nodiscard]] double refined(double period, double share) const {
        const double reach = std::max(share * period, 0.15);
        double best = period;
        double most = score(best, 12);
        for (int step = -40; step <= 40; ++step) {
            const double other = period + reach * step / 40;
            if (const double value = score(other, 12); value > most)
                std::tie(best, most) = std::pair(other, value);
        }
        return best;
    }

  private:
    static constexpr int kBins = 4;  // To a pixel.
    static constexpr int kBlur = 5;

    [[nodiscard]] std::size_t bin_of(double distance) const {
        return std::min(static_cast<std::size_t>(distance * kBins), blurred_.size() - 2);
    }
    [[nodiscard]] double at(double distance) const {
        const double middle = distance - 0.5 / kBins;
        const std::size_t bin = bin_of(middle);
        return std::lerp(blurred_[bin], blurred_[bin + 1],
                         std::min(middle * kBins - static_cast<double>(bin), 1.0));
    }

    std::vector<double> blurred_;
    std::vector<double> sums_;
};

struct Period {
    double length;
    double score;
};

/// The best few local maxima, the best first.
std::vector<Period> best_periods(const Distances& distances, int length) {
    constexpr double kStep = 0.125;
    constexpr std::size_t kMost = 10;
    std::vector<Period> all;
    for (int step = 0; kSmallestCell + step * kStep < std::min(length / 2.5, kLargestCell);
         ++step) {
        const double period = kSmallestCell + step * kStep;
        if (const double score = distances.score(period); score > 0) all.push_back({period, score});
    }
    lists::sort_by(all,
                   [](const Period& period) { return std::pair(-period.score, period.length); });
    std::vector<Period> best;
    for (const Period& period : all) {
        const bool is_known = lists::any_of(best, [&](const Period& better) {
            return std::abs(better.length - period.length) < 0.06 * better.length;
        });
        if (!is_known) best.push_back(period);
        if (best.size() == kMost) break;
    }
    return best;
}

/// A value for each square where two strips cross.
struct Squares {
    ByAxis<int> size;
    std::vector<float> values = std::vector<float>(static_cast<std::size_t>(size[0]) * size[1]);

    float& at(int axis, int along, int strip) {
        return axis == kAcross ? values[strip * size[0] + along] : values[along * size[0] + strip];
    }

    void blur(int radius) {
        for (const int axis : {kAcross, kDown}) {
            std::vector<float> sums(size[axis] + 1);
            for (int strip = 0; strip < size[1 - axis]; ++strip) {
                for (int i = 0; i < size[axis]; ++i) sums[i + 1] = sums[i] + at(axis, i, strip);
                for (int i = 0; i < size[axis]; ++i) {
                    at(axis, i, strip) =
                        sums[std::min(i + radius + 1, size[axis])] - sums[std::max(i - radius, 0)];
                }
            }
        }
    }
};

/// The strength of the edges that have another a period before them, and one a period after.
Squares repeating_edges(const ByAxis<Strips>& strips, int axis, double period) {
    constexpr double kSlack = 1;
    Squares squares{
        {static_cast<int>(strips[kDown].size()), static_cast<int>(strips[kAcross].size())}};
    for (int strip = 0; strip < std::ssize(strips[axis]); ++strip) {
        const std::vector<Edge>& edges = strips[axis][strip];
        const auto strength_at = [&](std::size_t& next, double place) {
            while (next + 1 < edges.size() && edges[next].place < place - kSlack) ++next;
            return std::abs(edges[next].place - place) <= kSlack ? edges[next].strength : 0;
        };
        std::size_t before = 0;
        std::size_t after = 0;
        for (const auto [place, strength] : edges) {
            squares.at(axis, static_cast<int>(place) / kStrip, strip) +=
                std::min({strength, strength_at(before, place - period),
                          strength_at(after, place + period)});
        }
    }
    return squares;
}

Squares repeating_both_ways(Squares across, Squares down, double radius) {
    const int strips = static_cast<int>(std::lround(radius / kStrip));
    across.blur(strips);
    down.blur(strips);
    for (std::size_t i = 0; i < across.values.size(); ++i)
        across.values[i] = std::sqrt(std::max(across.values[i] * down.values[i], 0.0F));
    return across;
}

}  // namespace

std::vector<ByAxis<double>> likely_cell_sizes(const ByAxis<Strips>& edges, const Bitmap& picture) {
    constexpr double kMostOblong = 1.6;
    constexpr std::size_t kMost = 10;
    const Distances across(edges[kAcross], picture.width());
    const Distances down(edges[kDown], picture.height());
    const std::vector<Period> widths = best_periods(across, picture.width());
    const std::vector<Period> heights = best_periods(down, picture.height());

    std::vector<std::pair<double, ByAxis<double>>> scored;
    for (const Period& width : widths) {
        for (const Period& height : heights) {
            const double ratio =
                std::max(width.length / height.length, height.length / width.length);
            const double score = std::sqrt(width.score * height.score) * (ratio < 1.04 ? 1 : 0.5);
            if (ratio < kMostOblong) scored.push_back({-score, {width.length, height.length}});
        }
    }
    // Clutter can drown one axis.
    for (const auto* periods : {&widths, &heights}) {
        for (const Period& side :
             std::span(*periods).first(std::min<std::size_t>(2, periods->size())))
            scored.push_back({-0.3 * side.score, {side.length, side.length}});
    }
    std::sort(scored.begin(), scored.end());
    std::vector<ByAxis<double>> sizes;
    for (const auto& entry : scored) {
        const ByAxis<double> size = entry.second;
        const bool is_known = lists::any_of(sizes, [&](ByAxis<double> known) {
            return std::abs(known[0] / size[0] - 1) < 0.03 &&
                   std::abs(known[1] / size[1] - 1) < 0.03;
        });
        if (!is_known)
            sizes.push_back({across.refined(size[0], 0.01), down.refined(size[1], 0.01)});
        if (sizes.size() == kMost) break;
    }
    return sizes;
}

Repeats where_edges_repeat(const ByAxis<Strips>& edges, ByAxis<double> cell) {
    const Squares across = repeating_edges(edges, kAcross, cell[kAcross]);
    const Squares down = repeating_edges(edges, kDown, cell[kDown]);
    const Squares wide = repeating_both_ways(across, down, 2.5 * cell[kAcross]);
    const auto peak = static_cast<int>(std::max_element(wide.values.begin(), wide.values.end()) -
                                       wide.values.begin());
    const ByAxis<int> middle{peak % wide.size[0], peak / wide.size[0]};

    // A box grows from there while the squares along a side keep some of the strength within it.
    Squares fine = repeating_both_ways(across, down, 0.5 * cell[kAcross]);
    const float least = 0.15F * *std::max_element(fine.values.begin(), fine.values.end());
    ByAxis<int> first = middle;
    ByAxis<int> last = middle;
    const auto goes_on = [&](int axis, int line) {
        if (line < 0 || line >= fine.size[axis]) return false;
        float sum = 0;
        for (int i = first[1 - axis]; i <= last[1 - axis]; ++i) sum += fine.at(axis, line, i);
        return sum > least * static_cast<float>(last[1 - axis] - first[1 - axis] + 1);
    };
    for (bool grew = true; std::exchange(grew, false);) {
        for (const int axis : {kAcross, kDown}) {
            const bool back = goes_on(axis, first[axis] - 1);
            const bool forth = goes_on(axis, last[axis] + 1);
            first[axis] -= static_cast<int>(back);
            last[axis] += static_cast<int>(forth);
            grew |= back || forth;
        }
    }
    constexpr double kSide = kStrip;
    return {{kSide * (middle[0] + 0.5), kSide * (middle[1] + 0.5)},
            {kSide * first[0], kSide * first[1], kSide * (last[0] - first[0] + 1),
             kSide * (last[1] - first[1] + 1)}};
}

}  // namespace sweepkit::screenshot
