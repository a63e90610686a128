#include "render/image.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace sweepkit {
namespace {

std::uint8_t channel(Colour colour, int index) {
    return static_cast<std::uint8_t>(colour >> (16 - 8 * index));
}

void mix_into(std::uint8_t* pixel, Colour colour, unsigned share) {
    if (share == 255) {
        for (int i = 0; i < Image::kChannels; ++i) pixel[i] = channel(colour, i);
        return;
    }
    for (int i = 0; i < Image::kChannels; ++i)
        pixel[i] = (pixel[i] * (255 - share) + channel(colour, i) * share + 127) / 255;
}

/// std::lrint() would be a call.
unsigned rounded(double share) {
    return static_cast<unsigned>(2 * share + 1) / 2;
}

/// How much of a pixel's side lies between two edges.
double overlap(std::int64_t pixel, double from, double to) {
    const auto edge = static_cast<double>(pixel);
    return std::min(edge + 1, to) - std::max(edge, from);
}

}  // namespace

void Image::fill(std::int64_t x, std::int64_t y, std::int64_t side, Colour colour) {
    for (std::int64_t row = y; row < y + side; ++row) {
        std::uint8_t* byte = pixel(x, row);
        for (std::int64_t col = 0; col < side; ++col) {
            for (int i = 0; i < kChannels; ++i) *byte++ = channel(colour, i);
        }
    }
}

void Image::paste(std::int64_t x, std::int64_t y, const Image& tile) {
    const std::int64_t row_bytes = tile.width_ * kChannels;
    for (std::int64_t row = 0; row < tile.height_; ++row) {
        std::copy_n(tile.bytes_.data() + row * row_bytes, row_bytes, pixel(x, y + row));
    }
}

void Image::paste(std::int64_t x, std::int64_t y, const Bitmap& bitmap) {
    for (int row = 0; row < bitmap.height(); ++row)
        std::copy(bitmap.at(0, row), bitmap.at(0, row + 1), pixel(x, y + row));
}

void Image::blend(std::int64_t x, std::int64_t y, const Coverage& cover, Colour colour) {
    const std::int64_t bottom = std::min(y + cover.height, height_);
    const std::int64_t left = std::max<std::int64_t>(x, 0);
    const std::int64_t right = std::min(x + cover.width, width_);
    for (std::int64_t row = std::max<std::int64_t>(y, 0); row < bottom && left < right; ++row) {
        const std::uint8_t* share = &cover.values[(row - y) * cover.width + left - x];
        std::uint8_t* place = pixel(left, row);
        for (std::int64_t col = left; col < right; ++col, ++share, place += kChannels) {
            if (*share != 0) mix_into(place, colour, *share);
        }
    }
}

void Image::blend(const Rectangle& box, Colour colour) {
    const double x = box.corner.x;
    const double y = box.corner.y;
    const double right = std::min(x + box.width, static_cast<double>(width_));
    const double bottom = std::min(y + box.height, static_cast<double>(height_));
    const auto first = static_cast<std::int64_t>(std::max(x, 0.0));
    const auto last = static_cast<std::int64_t>(std::ceil(right)) - 1;
    if (first > last) return;
    const double in_first = overlap(first, x, right);
    const double in_last = overlap(last, x, right);
    const std::uint8_t* painted = nullptr;  // The inside of a row that is wholly covered.
    for (auto row = static_cast<std::int64_t>(std::max(y, 0.0)); static_cast<double>(row) < bottom;
         ++row) {
        const double down = 255 * overlap(row, y, bottom);
        std::uint8_t* const inside = pixel(first, row) + kChannels;
        mix_into(pixel(first, row), colour, rounded(down * in_first));
        if (last > first) mix_into(pixel(last, row), colour, rounded(down * in_last));
        const std::int64_t size = (last - first - 1) * kChannels;
        const unsigned share = rounded(down);
        if (share == 255 && painted != nullptr) {
            std::memcpy(inside, painted, size);
            continue;
        }
        for (std::int64_t at = 0; at < size; at += kChannels) mix_into(inside + at, colour, share);
        if (share == 255 && size > 0) painted = inside;
    }
}

}  // namespace sweepkit
