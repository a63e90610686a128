// The layers that the players' neural networks are made of. They only add and multiply, in a fixed
// order, so every machine gets the same numbers.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>

#include "simd/kernels.h"

namespace sweepkit {

/// Where a layer's weights lie: a row for each input, and then a row of biases.
template <std::size_t kInputs, std::size_t kOutputs>
struct Layer {
    std::size_t first;

    [[nodiscard]] constexpr std::size_t row(std::size_t input) const {
        return first + input * kOutputs;
    }
    [[nodiscard]] constexpr std::size_t end() const { return row(kInputs + 1); }
};

/// A file has each weight as a signed 16-bit multiple of this, low byte first.
inline constexpr float kWeightUnit = 1.0F / 2048;

inline void read_weights(std::span<const unsigned char> file, std::span<float> weights) {
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const auto steps = static_cast<std::int16_t>(file[2 * i] | file[2 * i + 1] << 8);
        weights[i] = kWeightUnit * static_cast<float>(steps);
    }
}

/// A layer and its ReLU, for as many rows of inputs as the outputs have room for.
template <std::size_t kInputs, std::size_t kOutputs>
void run_layer(Layer<kInputs, kOutputs> layer, std::span<const float> weights, const float* inputs,
               std::span<float> outputs) {
    const std::size_t rows = outputs.size() / kOutputs;
    for (std::size_t row = 0; row < rows; ++row)
        std::copy_n(&weights[layer.row(kInputs)], kOutputs, &outputs[row * kOutputs]);
    kernels().add_product({inputs, &weights[layer.first], rows, kInputs, kOutputs}, outputs.data());
    for (float& unit : outputs) unit = unit > 0 ? unit : 0;
}

template <std::size_t kInputs>
float output_of(Layer<kInputs, 1> layer, std::span<const float> weights, const float* inputs) {
    return std::inner_product(inputs, inputs + kInputs, &weights[layer.first],
                              weights[layer.row(kInputs)]);
}

}  // namespace sweepkit
