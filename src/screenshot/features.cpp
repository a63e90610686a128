#include "screenshot/features.h"

#include <algorithm>

#include "screenshot/resample.h"

namespace sweepkit::screenshot {

View view_of(const Bitmap& picture, const PixelBox& box, int width, int height) {
    View view{resample(picture, box, width, height), {}};
    view.is_off_picture.reserve(static_cast<std::size_t>(width) * height);
    for (int y = 0; y < height; ++y) {
        const double down = box.y + (y + 0.5) * box.height / height;
        for (int x = 0; x < width; ++x) {
            const double across = box.x + (x + 0.5) * (box.width / width);
            view.is_off_picture.push_back(static_cast<std::uint8_t>(
                across < 0 || down < 0 || across >= picture.width() || down >= picture.height()));
        }
    }
    return view;
}

Tensor features_of(const View& view) {
    const Bitmap& small = view.pixels;
    const auto squashed = [](int step, float unit) {
        return static_cast<float>(step) / (static_cast<float>(std::abs(step)) + 4 * unit);
    };
    Tensor features(1, small.height(), small.width(), 7);
    float* to = features.values.data();
    const std::uint8_t* is_off = view.is_off_picture.data();
    for (int y = 0; y < small.height(); ++y) {
        for (int x = 0; x < small.width(); ++x) {
            const std::uint8_t* const own = small.at(x, y);
            for (int i = 0; i < Bitmap::kChannels; ++i)
                *to++ = static_cast<float>(own[i]) / 128 - 1;
            int hue = 0;
            for (const auto* other :
                 {small.at(std::max(x - 1, 0), y), small.at(x, std::max(y - 1, 0))}) {
                const int red = own[0] - other[0];
                const int green = own[1] - other[1];
                const int blue = own[2] - other[2];
                *to++ = squashed(red + green + blue, 3);
                hue += std::abs(red - green) + std::abs(blue - green);
            }
            *to++ = squashed(hue, 4);
            *to++ = *is_off++;
        }
    }
    return features;
}

}  // namespace sweepkit::screenshot
