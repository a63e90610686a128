#include "screenshot/edges.h"

#include <algorithm>
#include <cmath>

namespace sweepkit::screenshot {
namespace {

/// A step counts up to a low limit, so that a faint chequer can stand up to black text.
std::uint8_t step_between(std::uint8_t one, std::uint8_t other) {
    constexpr std::uint8_t kMost = 24;
    const auto step = static_cast<std::uint8_t>(std::max(one, other) - std::min(one, other));
    return std::min(step, kMost);
}

/// `steps[i]` is the sum of the steps into pixel `i` of a strip.
std::vector<Edge> peaks_of(const std::vector<int>& steps) {
    constexpr int kReach = 3;
    constexpr float kLeast = 3 * kStrip;
    const int length = static_cast<int>(steps.size());
    std::vector<int> smooth(length + 2 * kReach);
    for (int i = 1; i + 1 < length; ++i)
        smooth[i + kReach] = steps[i - 1] + 2 * steps[i] + steps[i + 1];
    std::vector<Edge> edges;
    for (int i = 0; i < length; ++i) {
        const int* const at = &smooth[i + kReach];
        if (at[0] <= at[-1] || at[0] < at[1]) continue;
        const auto rise =
            static_cast<float>(at[0] - *std::min_element(at - kReach, at + kReach + 1));
        if (rise < kLeast) continue;
        // The top of the parabola through three sums lies between pixels.
        const float shift = static_cast<float>(at[1] - at[-1]) /
                            static_cast<float>(4 * at[0] - 2 * (at[-1] + at[1]));
        edges.push_back({static_cast<float>(i) + shift, std::sqrt(rise)});
    }
    return edges;
}

Strips edges_across(const Bitmap& picture) {
    constexpr int kChannels = Bitmap::kChannels;
    const int bytes = kChannels * picture.width();
    Strips strips;
    std::vector<int> steps(picture.width());
    for (int top = 0; top < picture.height(); top += kStrip) {
        std::vector<std::uint16_t> sums(bytes);
        std::uint16_t* const sum = sums.data();
        for (int y = top; y < std::min(top + kStrip, picture.height()); ++y) {
            const std::uint8_t* const row = picture.at(0, y);
            for (int i = kChannels; i < bytes; ++i)
                sum[i] += step_between(row[i], row[i - kChannels]);
        }
        for (int x = 0; x < picture.width(); ++x)
            steps[x] = sum[kChannels * x] + sum[kChannels * x + 1] + sum[kChannels * x + 2];
        strips.push_back(peaks_of(steps));
    }
    return strips;
}

Strips edges_down(const Bitmap& picture) {
    std::vector steps((picture.width() + kStrip - 1) / kStrip, std::vector<int>(picture.height()));
    for (int y = 1; y < picture.height(); ++y) {
        for (int left = 0; left < picture.width(); left += kStrip) {
            const std::uint8_t* const above = picture.at(left, y - 1);
            const std::uint8_t* const below = picture.at(left, y);
            const int bytes = Bitmap::kChannels * std::min(kStrip, picture.width() - left);
            std::uint16_t sum = 0;
            for (int i = 0; i < bytes; ++i) sum += step_between(above[i], below[i]);
            steps[left / kStrip][y] = sum;
        }
    }
    Strips strips;
    for (const std::vector<int>& strip : steps) strips.push_back(peaks_of(strip));
    return strips;
}

}  // namespace

ByAxis<Strips> find_edges(const Bitmap& picture) {
    return {edges_across(picture), edges_down(picture)};
}

void erase_edges(ByAxis<Strips>& edges, const PixelBox& box, Part part) {
    const PixelBox wider{box.x - kStrip / 2.0, box.y - kStrip / 2.0, box.width + kStrip,
                         box.height + kStrip};
    for (const int axis : {kAcross, kDown}) {
        for (int strip = 0; strip < std::ssize(edges[axis]); ++strip) {
            const double middle = kStrip * (strip + 0.5);
            std::erase_if(edges[axis][strip], [&](Edge edge) {
                const bool is_inside = axis == kAcross ? contains(wider, edge.place, middle)
                                                       : contains(wider, middle, edge.place);
                return is_inside == (part == Part::kInside);
            });
        }
    }
}

}  // namespace sweepkit::screenshot
