// Eight points of a convolution at a time, with their sums in registers.

inline void convolve(const Convolution& layer, float* HWY_RESTRICT out) {
    const hn::CappedTag<float, Convolution::kBlock> d;
    const std::size_t outputs = layer.outputs;
    for (std::size_t point = 0; point < layer.starts.size(); point += Convolution::kBlock) {
        const float* from[Convolution::kBlock];
        for (std::size_t i = 0; i < Convolution::kBlock; ++i)
            from[i] = layer.input + layer.starts[point + i];
        for (std::size_t output = 0; output < outputs; output += hn::Lanes(d)) {
            // Vectors cannot be in an array on every instruction set.
            auto s0 = hn::Zero(d);
            auto s1 = s0, s2 = s0, s3 = s0, s4 = s0, s5 = s0, s6 = s0, s7 = s0;  // NOLINT
            const float* weights = layer.weights + output;
            for (const std::int32_t offset : layer.offsets) {
                const auto weight = hn::LoadU(d, weights);
                weights += outputs;
                s0 = hn::MulAdd(hn::Set(d, from[0][offset]), weight, s0);
                s1 = hn::MulAdd(hn::Set(d, from[1][offset]), weight, s1);
                s2 = hn::MulAdd(hn::Set(d, from[2][offset]), weight, s2);
                s3 = hn::MulAdd(hn::Set(d, from[3][offset]), weight, s3);
                s4 = hn::MulAdd(hn::Set(d, from[4][offset]), weight, s4);
                s5 = hn::MulAdd(hn::Set(d, from[5][offset]), weight, s5);
                s6 = hn::MulAdd(hn::Set(d, from[6][offset]), weight, s6);
                s7 = hn::MulAdd(hn::Set(d, from[7][offset]), weight, s7);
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
