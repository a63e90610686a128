// The kernel behind the networks that read screenshots.
#include "helpers.h"
#include "screenshot/reference.h"
#include "simd/kernels.h"

namespace sweepkit::test {
namespace {

TEST(Convolution, EqualsThePlainSumsToTheLastBit) {
    Random random(20);
    const auto floats = [&](int count) {
        std::vector<float> values(count);
        for (float& value : values) value = static_cast<float>(random.between(-9999, 9999)) / 1013;
        return values;
    };
    const auto places = [&](int count) {
        std::vector<std::int32_t> values(count);
        for (std::int32_t& value : values) value = random.between(0, 499);
        return values;
    };
    for (int round = 0; round < 60; ++round) {
        const int outputs = 8 * random.between(1, 8);
        const std::vector starts = places(8 * random.between(1, 5));
        const std::vector offsets = places(random.between(1, 100));
        const std::vector input = floats(1000);
        const std::vector weights = floats(outputs * static_cast<int>(offsets.size()));
        const std::vector biases = floats(outputs);
        const sweepkit::Convolution layer{input.data(), starts, offsets, weights.data(), biases};
        std::vector<float> fast(starts.size() * outputs);
        std::vector<float> plain(fast.size());
        kernels().convolve(layer, fast.data());
        reference::convolve(layer, plain.data());
        ASSERT_EQ(fast, plain) << "round " << round;
    }
}

}  // namespace
}  // namespace sweepkit::test
