#include "sweepkit/io/bitmap.h"

#include <algorithm>

#include "io/pictures.h"
#include "support/message.h"

namespace sweepkit {

void check_picture_size(std::int64_t width, std::int64_t height) {
    if (width < 0 || height < 0) throw Error(message(Code::kNegativePictureSide, width, height));
    if (std::max(width, height) > kMaxPixels || width * height > kMaxPixels)
        throw Error(message(Code::kPictureTooLarge, width, height));
}

Bitmap::Bitmap(std::int64_t width, std::int64_t height)
    : width_(static_cast<int>(width)), height_(static_cast<int>(height)) {
    check_picture_size(width, height);
    bytes_.resize(width * height * kChannels);
}

Bitmap::Bitmap(std::int64_t width, std::int64_t height, std::span<const std::uint8_t> bytes)
    : width_(static_cast<int>(width)), height_(static_cast<int>(height)) {
    check_picture_size(width, height);
    const std::int64_t pixels = width * height;
    const std::int64_t step = pixels == 0 ? kChannels : std::ssize(bytes) / pixels;
    if (step * pixels != std::ssize(bytes) || (step != 1 && step != 3 && step != 4))
        throw Error(message(Code::kPixelBytes, width, height, bytes.size()));
    if (step == kChannels) {
        bytes_.assign(bytes.begin(), bytes.end());
        return;
    }
    bytes_.resize(pixels * kChannels);
    std::uint8_t* to = bytes_.data();
    for (const std::uint8_t* from = bytes.data(); to != at(0, height); from += step) {
        if (step == 1) {
            std::fill_n(to, kChannels, *from);
        } else if (from[3] == 255) {
            std::copy_n(from, kChannels, to);
        } else {
            for (int i = 0; i < kChannels; ++i)
                to[i] = 255 - ((255 - from[i]) * from[3] + 127) / 255;
        }
        to += kChannels;
    }
}

}  // namespace sweepkit
