#include "screenshot/ink.h"

#include <algorithm>
#include <climits>
#include <cstring>

#include "support/disjoint_sets.h"
#include "support/lists.h"

namespace sweepkit::screenshot {
namespace {

constexpr int kBlockWidth = 16;
constexpr int kBlockHeight = 8;

using Paper = decltype(InkPatch::paper);

/// The colour of median lightness around a block.
Paper paper_at(const Bitmap& picture, int left, int top) {
    std::array<std::uint32_t, 11 * 3> samples{};
    for (int i = 0; i < std::ssize(samples); ++i) {
        const std::uint8_t* const pixel = picture.at(
            std::clamp(left + kBlockWidth / 2 + 7 * (i % 11 - 5), 0, picture.width() - 1),
            std::clamp(top + kBlockHeight / 2 + 5 * (i / 11 - 1), 0, picture.height() - 1));
        const std::uint32_t lightness = (pixel[0] + 2 * pixel[1] + pixel[2]) / 4;
        samples[i] = lightness << 24 | pixel[0] << 16 | pixel[1] << 8 | pixel[2];
    }
    auto* const middle = samples.begin() + samples.size() / 2;
    if (2 * lists::count(samples, *middle) < std::ssize(samples))
        std::nth_element(samples.begin(), middle, samples.end());
    return {static_cast<std::uint8_t>(*middle >> 16), static_cast<std::uint8_t>(*middle >> 8),
            static_cast<std::uint8_t>(*middle)};
}

int contrast_of(const std::uint8_t* pixel, Paper paper) {
    return std::max({std::abs(pixel[0] - paper[0]), std::abs(pixel[1] - paper[1]),
                     std::abs(pixel[2] - paper[2])});
}

/// Adds the runs of ink in a part of a row, each as a patch of its own.
void add_runs(const Bitmap& picture, int left, int y, Paper paper, std::vector<InkPatch>& runs) {
    constexpr int kLeastContrast = 70;
    const int right = std::min(left + kBlockWidth, picture.width());
    const std::uint8_t* pixel = picture.at(left, y);
    // Most of a screen is bare paper.
    if (std::equal(paper.begin(), paper.end(), pixel) &&
        std::equal(pixel, picture.at(right - 1, y), pixel + Bitmap::kChannels))
        return;
    for (int x = left; x < right; ++x, pixel += Bitmap::kChannels) {
        if (contrast_of(pixel, paper) < kLeastContrast) continue;
        if (runs.empty() || runs.back().top != y || runs.back().right != x)
            runs.push_back({x, y, x, y + 1, paper});
        ++runs.back().right;
    }
}

std::vector<InkPatch> runs_of_ink(const Bitmap& picture, const PixelBox& ignored) {
    std::vector<InkPatch> runs;
    for (int top = 0; top < picture.height(); top += kBlockHeight) {
        const bool is_beside = top >= ignored.y && top + kBlockHeight <= ignored.y + ignored.height;
        std::vector<std::pair<int, Paper>> blocks;
        for (int left = 0; left < picture.width(); left += kBlockWidth) {
            if (!is_beside || left < ignored.x || left + kBlockWidth > ignored.x + ignored.width)
                blocks.emplace_back(left, paper_at(picture, left, top));
        }
        for (int y = top; y < std::min(top + kBlockHeight, picture.height()); ++y) {
            for (const auto& [left, paper] : blocks) add_runs(picture, left, y, paper, runs);
        }
    }
    return runs;
}

}  // namespace

std::vector<InkPatch> find_ink(const Bitmap& picture, const PixelBox& ignored) {
    constexpr int kLargest = 60;
    std::vector<InkPatch> runs = runs_of_ink(picture, ignored);
    DisjointSets joined(runs.size());
    for (int run = 0, above = 0; run < std::ssize(runs); ++run) {
        const InkPatch& own = runs[run];
        while (std::pair(runs[above].bottom, runs[above].right) < std::pair(own.top, own.left))
            ++above;
        for (int i = above; runs[i].bottom == own.top && runs[i].left <= own.right; ++i)
            joined.join(run, i);
    }
    for (int run = 0; run < std::ssize(runs); ++run) {
        InkPatch& whole = runs[joined.find(run)];
        whole.left = std::min(whole.left, runs[run].left);
        whole.right = std::max(whole.right, runs[run].right);
        whole.bottom = std::max(whole.bottom, runs[run].bottom);
    }
    std::vector<InkPatch> patches;
    for (int run = 0; run < std::ssize(runs); ++run) {
        if (joined.find(run) == run && std::max(runs[run].width(), runs[run].height()) <= kLargest)
            patches.push_back(runs[run]);
    }
    lists::sort_by(patches, [](const InkPatch& patch) { return std::pair(patch.left, patch.top); });
    return patches;
}

std::vector<InkPatch> cut_in_two(const Bitmap& picture, const InkPatch& patch) {
    std::pair least(INT_MAX, patch.left);
    for (int x = patch.left + patch.width() / 3; x < patch.right - patch.width() / 3; ++x) {
        int ink = 0;
        for (int y = patch.top; y < patch.bottom; ++y)
            ink += contrast_of(picture.at(x, y), patch.paper);
        least = std::min(least, {ink, x});
    }
    std::vector parts{patch, patch};
    parts[0].right = parts[1].left = least.second;
    return parts;
}

}  // namespace sweepkit::screenshot
