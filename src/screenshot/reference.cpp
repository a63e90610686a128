#include "screenshot/reference.h"

namespace sweepkit::reference {

void convolve(const Convolution& layer, float* out) {
    const std::size_t outputs = layer.biases.size();
    for (const std::int32_t start : layer.starts) {
        for (std::size_t output = 0; output < outputs; ++output) {
            float sum = layer.biases[output];
            for (std::size_t tap = 0; tap < layer.offsets.size(); ++tap) {
                const float product =
                    layer.input[start + layer.offsets[tap]] * layer.weights[tap * outputs + output];
                sum += product;
            }
            *out++ = sum;
        }
    }
}

}  // namespace sweepkit::reference
