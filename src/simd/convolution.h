// The sums of one layer of a convolutional network.
#pragma once

#include <cstdint>
#include <span>

namespace sweepkit {

/// Output `o` of point `p` is its bias and then, tap by tap,
/// `input[starts[p] + offsets[tap]] * weights[tap * outputs + o]`. The order is fixed, so that
/// every machine rounds alike.
struct Convolution {
    /// The numbers of points and of outputs are multiples of this.
    static constexpr std::size_t kBlock = 8;

    const float* input;
    std::span<const std::int32_t> starts;
    std::span<const std::int32_t> offsets;
    const float* weights;
    std::span<const float> biases;  ///< One an output.
};

}  // namespace sweepkit
