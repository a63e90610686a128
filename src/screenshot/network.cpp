#include "screenshot/network.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "simd/kernels.h"

namespace sweepkit {

// The build makes these from the files of weights beside this one.
std::span<const unsigned char> grid_network_file();
std::span<const unsigned char> frame_network_file();
std::span<const unsigned char> symbol_network_file();

}  // namespace sweepkit

namespace sweepkit::screenshot {
namespace {

Tensor padded(const Tensor& input, int padding) {
    Tensor result(input.count, input.height + 2 * padding, input.width + 2 * padding,
                  input.channels);
    for (int picture = 0; picture < input.count; ++picture) {
        for (int y = 0; y < input.height; ++y) {
            const float* const row = input.at(picture, y, 0);
            std::transform(row, row + input.width * input.channels,
                           result.at(picture, y + padding, padding),
                           [](float value) { return Convolution::shortened(value); });
        }
    }
    return result;
}

}  // namespace

const Network& Network::of_grids() {
    static const Network network(grid_network_file());
    return network;
}

const Network& Network::of_frames() {
    static const Network network(frame_network_file());
    return network;
}

const Network& Network::of_symbols() {
    static const Network network(symbol_network_file());
    return network;
}

Network::Network(std::span<const unsigned char> file) {
    const auto take = [&](std::size_t count) {
        return std::exchange(file, file.subspan(count)).first(count);
    };
    const auto take_floats = [&](std::size_t count) {
        std::vector<float> floats(count);
        std::memcpy(floats.data(), take(count * sizeof(float)).data(), count * sizeof(float));
        return floats;
    };
    while (!file.empty()) {
        const auto head = take(7);
        Layer layer{head[0], head[1], head[2], head[3], head[4], head[5], head[6] != 0};
        layer.scales = take_floats(layer.outputs);
        layer.biases = take_floats(layer.outputs);
        for (const unsigned char byte :
             take(layer.size * layer.size * layer.inputs * layer.outputs))
            layer.weights.push_back(static_cast<std::int8_t>(byte));
        layers_.push_back(std::move(layer));
    }
}

Tensor Network::Layer::convolve(const Tensor& input) const {
    const Tensor source = padded(input, padding);
    const int reach = spread * (size - 1) + 1;
    Tensor result(input.count, (source.height - reach) / stride + 1,
                  (source.width - reach) / stride + 1, outputs);
    std::vector<std::int32_t> offsets(static_cast<std::size_t>(size) * size * inputs);
    for (int tap = 0; tap < std::ssize(offsets); ++tap) {
        const int pixel = tap / inputs;
        offsets[tap] = source.index(0, pixel / size * spread, pixel % size * spread) + tap % inputs;
    }
    std::vector<std::int32_t> starts;
    for (int picture = 0; picture < input.count; ++picture) {
        for (int y = 0; y < result.height; ++y) {
            for (int x = 0; x < result.width; ++x)
                starts.push_back(source.index(picture, y * stride, x * stride));
        }
    }
    const std::size_t points = starts.size();
    while (starts.size() % Convolution::kBlock != 0) starts.push_back(0);
    result.values.resize(starts.size() * outputs);
    kernels().convolve({source.values.data(), starts, offsets, weights.data(), biases.size()},
                       result.values.data());
    result.values.resize(points * outputs);
    return result;
}

Tensor Network::run(Tensor values) const {
    for (const Layer& layer : layers_) {
        Tensor next = layer.convolve(values);
        for (std::size_t point = 0; point < next.values.size(); point += layer.outputs) {
            float* const sums = &next.values[point];
            for (int i = 0; i < layer.outputs; ++i)
                sums[i] = sums[i] * layer.scales[i] + layer.biases[i];
        }
        for (std::size_t i = 0; layer.is_residual && i < next.values.size(); ++i)
            next.values[i] += values.values[i];
        if (&layer != &layers_.back()) {
            for (float& value : next.values) value = std::max(value, 0.0F);
        }
        values = std::move(next);
    }
    return values;
}

}  // namespace sweepkit::screenshot
