#include "screenshot/reference.h"

#include <algorithm>
#include <cmath>

namespace sweepkit::reference {
namespace {

/// How much of new pixel `index` an old pixel is, along one axis.
double share_of(int old, int index, double start, double step) {
    const double width = std::max(step, 1.0);
    const double from = start + (index + 0.5) * step - width / 2;
    return std::max(std::min(from + width, old + 1.0) - std::max(from, 1.0 * old), 0.0) / width;
}

}  // namespace

void convolve(const Convolution& layer, float* out) {
    const std::size_t outputs = layer.outputs;
    for (const std::int32_t start : layer.starts) {
        for (std::size_t output = 0; output < outputs; ++output) {
            float sum = 0;
            for (std::size_t tap = 0; tap < layer.offsets.size(); ++tap) {
                const float product =
                    layer.input[start + layer.offsets[tap]] * layer.weights[tap * outputs + output];
                sum += product;
            }
            *out++ = sum;
        }
    }
}

Bitmap resample(const Bitmap& picture, const PixelBox& box, int width, int height) {
    Bitmap result(width, height);
    for (int i = 0; i < Bitmap::kChannels * width * height; ++i) {
        const int pixel = i / Bitmap::kChannels;
        double sum = 0;
        for (int y = 0; y < picture.height(); ++y) {
            const double down = share_of(y, pixel / width, box.y, box.height / height);
            for (int x = 0; down > 0 && x < picture.width(); ++x) {
                sum += down * share_of(x, pixel % width, box.x, box.width / width) *
                       picture.at(x, y)[i % Bitmap::kChannels];
            }
        }
        result.at(0, 0)[i] = static_cast<std::uint8_t>(std::lround(sum));
    }
    return result;
}

}  // namespace sweepkit::reference
