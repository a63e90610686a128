#include "screenshot/resample.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace sweepkit::screenshot {
namespace {

constexpr int kChannels = Bitmap::kChannels;

/// Shares are in 256ths, so that a sum of bytes fits 16 bits.
constexpr int kShareBits = 8;
constexpr std::uint16_t kHalf = 1 << (kShareBits - 1);

/// The old pixels of one axis that make each new one, and their shares of it.
struct Footprints {
    Footprints(double start, double length, int count, int old_count) {
        const double step = length / count;
        const double width = std::max(step, 1.0);
        taps = std::min(static_cast<int>(std::ceil(width)) + 1, old_count);
        for (int i = 0; i < count; ++i) {
            const double from = start + (i + 0.5) * step - width / 2;
            const auto share_before = [&](int old) {
                return static_cast<int>(
                    std::lround(std::clamp((old - from) / width, 0.0, 1.0) * (1 << kShareBits)));
            };
            firsts.push_back(static_cast<int>(std::clamp<double>(from, 0, old_count - taps)));
            for (int old = firsts.back(); old < firsts.back() + taps; ++old)
                shares.push_back(share_before(old + 1) - share_before(old));
        }
    }

    int taps;
    std::vector<int> firsts;
    std::vector<std::uint16_t> shares;
};

/// Four channels go in one word, of which the last is the next pixel's first.
void resample_row(const std::uint16_t* row, const Footprints& across, std::uint8_t* to) {
    const std::uint16_t* share = across.shares.data();
    const int taps = across.taps;
    const int left = across.firsts.front();
    for (const int first : across.firsts) {
        std::uint64_t sums = kHalf * std::uint64_t{0x0001'0001'0001'0001};
        for (int tap = 0; tap < taps; ++tap) {
            std::uint64_t channels = 0;
            std::memcpy(&channels, row + kChannels * (first - left + tap), sizeof channels);
            sums += channels * *share++;
        }
        for (int i = 0; i < kChannels; ++i)
            *to++ = static_cast<std::uint8_t>(sums >> (16 * i + kShareBits));
    }
}

}  // namespace

Bitmap resample(const Bitmap& picture, const PixelBox& box, int width, int height) {
    const Footprints across(box.x, box.width, width, picture.width());
    const Footprints down(box.y, box.height, height, picture.height());
    const int left = across.firsts.front();
    const int bytes = kChannels * (across.firsts.back() + across.taps - left);
    Bitmap result(width, height);
    std::vector<std::uint16_t> row(bytes + 1);
    std::uint16_t* const sums = row.data();
    for (int y = 0; y < height; ++y) {
        std::fill_n(sums, bytes, kHalf);
        for (int tap = 0; tap < down.taps; ++tap) {
            const std::uint16_t share = down.shares[y * down.taps + tap];
            if (share == 0) continue;
            const std::uint8_t* const old = picture.at(left, down.firsts[y] + tap);
            for (int i = 0; i < bytes; ++i) sums[i] += share * old[i];
        }
        for (int i = 0; i < bytes; ++i) sums[i] >>= kShareBits;
        resample_row(sums, across, result.at(0, y));
    }
    return result;
}

Bitmap part_of(const Bitmap& picture, int left, int top, int width, int height) {
    Bitmap part(width, height);
    for (int y = 0; y < height; ++y)
        std::copy_n(picture.at(left, top + y), kChannels * width, part.at(0, y));
    return part;
}

}  // namespace sweepkit::screenshot
