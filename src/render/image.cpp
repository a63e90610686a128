#include "render/image.h"

#include <algorithm>

namespace sweepkit {
namespace {

std::uint8_t channel(Colour colour, int index) {
    return static_cast<std::uint8_t>(colour >> (16 - 8 * index));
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
            const int share = cover.values[(row - y) * cover.width + col - x];
            std::uint8_t* const bytes = pixel(col, row);
            for (int i = 0; i < kChannels; ++i)
                bytes[i] = (bytes[i] * (255 - share) + channel(colour, i) * share + 127) / 255;
        }
    }
}

}  // namespace sweepkit
