// The sums of one layer of a convolutional network.
#pragma once

#include <cstdint>
#include <cstring>
#include <span>

namespace sweepkit {

/// Output `o` of point `p` is the sum, tap by tap, of
/// `input[starts[p] + offsets[tap]] * weights[tap * outputs + o]`. Every machine rounds alike, with
/// or without a fused multiply-add, as the order is fixed and the products are exact.
struct Convolution {
    /// The numbers of points and of outputs are multiples of this.
    static constexpr std::size_t kBlock = 8;

    /// Keeps the 16 leading bits, which leaves room in a float for a weight's 8.
    static float shortened(float value) {
        std::uint32_t bits = 0;  // Emscripten 3.1 has no std::bit_cast.
        std::memcpy(&bits, &value, sizeof bits);
        bits &= ~std::uint32_t{255};
        std::memcpy(&value, &bits, sizeof bits);
        return value;
    }

    const float* input;  ///< Shortened.
    std::span<const std::int32_t> starts;
    std::span<const std::int32_t> offsets;
    const float* weights;  ///< Whole numbers that fit a signed byte.
    std::size_t outputs;
};

}  // namespace sweepkit
