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
    for (int i = 0; i < Image::kChannels; ++i)
        pixel[i] = (pixel[i] * (255 - share) + channel(colour, i) * share + 127) / 255;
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
    const std::int64_t right = std::min(x + cover.width, width_);
    for (std::int64_t row = std::max<std::int64_t>(y, 0); row < bottom; ++row) {
        for (std::int64_t col = std::max<std::int64_t>(x, 0); col < right; ++col) {
            const unsigned share = cover.values[(row - y) * cover.width + col - x];
            if (share != 0) mix_into(pixel(col, row), colour, share);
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
    const std::uint8_t* painted = nullptr;  // The inside of a row that is wholly covered.
    for (auto row = static_cast<std::int64_t>(std::max(y, 0.0));
         first <= last && static_cast<double>(row) < bottom; ++row) {
        const double down = overlap(row, y, bottom);
        const auto share_at = [&](std::int64_t col) {
            return static_cast<unsigned>(std::lrint(255 * down * overlap(col, x, right)));
        };
        mix_into(pixel(first, row), colour, share_at(first));
        if (last > first) mix_into(pixel(last, row), colour, share_at(last));
        if (last <= first + 1) continue;
        const unsigned share = share_at(first + 1);
        if (share == 255 && painted != nullptr) {
            std::memcpy(pixel(first + 1, row), painted, (last - first - 1) * kChannels);
            continue;
        }
        for (std::int64_t col = first + 1; col < last; ++col)
            mix_into(pixel(col, row), colour, share);
        if (share == 255) painted = pixel(first + 1, row);
    }
}

}  // namespace sweepkit
