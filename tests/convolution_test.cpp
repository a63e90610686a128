// The kernel behind the networks that read screenshots.
#include "helpers.h"
#include "screenshot/reference.h"
#include "simd/kernels.h"

namespace sweepkit::test {
namespace {

TEST(Convolution, EqualsThePlainSumsToTheLastBit) {
    Random random(20);
    const auto floats = [&](int count, int most, float unit) {
        std::vector<float> values(count);
        for (float& value : values)
            value = sweepkit::Convolution::shortened(
                static_cast<float>(random.between(-most, most)) / unit);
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
        const std::vector input = floats(1000, 9999, 1013);
        const std::vector weights = floats(outputs * static_cast<int>(offsets.size()), 127, 1);
        const sweepkit::Convolution layer{input.data(), starts, offsets, weights.data(),
                                          static_cast<std::size_t>(outputs)};
        std::vector<float> fast(starts.size() * outputs);
        std::vector<float> plain(fast.size());
        kernels().convolve(layer, fast.data());
        reference::convolve(layer, plain.data());
        ASSERT_EQ(fast, plain) << "round " << round;
    }
}

}  // namespace
}  // namespace sweepkit::test
