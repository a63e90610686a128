// Eight points of a convolution at a time, with their sums in registers.

inline void convolve(const Convolution& layer, float* HWY_RESTRICT out) {
    const hn::CappedTag<float, Convolution::kBlock> d;
    const std::size_t outputs = layer.biases.size();
    for (std::size_t point = 0; point < layer.starts.size(); point += Convolution::kBlock) {
        const float* from[Convolution::kBlock];
        for (std::size_t i = 0; i < Convolution::kBlock; ++i)
            from[i] = layer.input + layer.starts[point + i];
        for (std::size_t output = 0; output < outputs; output += hn::Lanes(d)) {
            // Vectors cannot be in an array on every instruction set.
            auto s0 = hn::LoadU(d, &layer.biases[output]);
            auto s1 = s0, s2 = s0, s3 = s0, s4 = s0, s5 = s0, s6 = s0, s7 = s0;  // NOLINT
            const float* weights = layer.weights + output;
            for (const std::int32_t offset : layer.offsets) {
                const auto weight = hn::LoadU(d, weights);
                weights += outputs;
                s0 = Add(s0, hn::Mul(hn::Set(d, from[0][offset]), weight));
                s1 = Add(s1, hn::Mul(hn::Set(d, from[1][offset]), weight));
                s2 = Add(s2, hn::Mul(hn::Set(d, from[2][offset]), weight));
                s3 = Add(s3, hn::Mul(hn::Set(d, from[3][offset]), weight));
                s4 = Add(s4, hn::Mul(hn::Set(d, from[4][offset]), weight));
                s5 = Add(s5, hn::Mul(hn::Set(d, from[5][offset]), weight));
                s6 = Add(s6, hn::Mul(hn::Set(d, from[6][offset]), weight));
                s7 = Add(s7, hn::Mul(hn::Set(d, from[7][offset]), weight));
            }
            float* const to = out + point * outputs + output;
            hn::StoreU(s0, d, to);
            hn::StoreU(s1, d, to + outputs);
            hn::StoreU(s2, d, to + 2 * outputs);
            hn::StoreU(s3, d, to + 3 * outputs);
            hn::StoreU(s4, d, to + 4 * outputs);
            hn::StoreU(s5, d, to + 5 * outputs);
            hn::StoreU(s6, d, to + 6 * outputs);
            hn::StoreU(s7, d, to + 7 * outputs);
        }
    }
}
