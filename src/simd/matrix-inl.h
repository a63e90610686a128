// Two vectors of up to four rows of a matrix product at a time, with their sums in registers.

template <std::size_t kRows>
HWY_INLINE void add_product_rows(const MatrixProduct& product, std::size_t row,
                                 float* HWY_RESTRICT out) {
    const hn::CappedTag<float, MatrixProduct::kBlock / 2> d;
    const std::size_t lanes = hn::Lanes(d);
    const std::size_t cols = product.cols;
    for (std::size_t col = 0; col < cols; col += 2 * lanes) {
        float* const to = out + row * cols + col;
        hn::Vec<decltype(d)> sums[kRows][2];
        for (std::size_t r = 0; r < kRows; ++r) {
            sums[r][0] = hn::LoadU(d, to + r * cols);
            sums[r][1] = hn::LoadU(d, to + r * cols + lanes);
        }
        const float* left = product.left + row * product.depth;
        for (std::size_t i = 0; i < product.depth; ++i) {
            const auto low = hn::LoadU(d, product.right + i * cols + col);
            const auto high = hn::LoadU(d, product.right + i * cols + col + lanes);
            HWY_UNROLL(4)
            for (std::size_t r = 0; r < kRows; ++r) {
                const auto factor = hn::Set(d, left[r * product.depth + i]);
                sums[r][0] = hn::Add(sums[r][0], hn::Mul(factor, low));
                sums[r][1] = hn::Add(sums[r][1], hn::Mul(factor, high));
            }
        }
        for (std::size_t r = 0; r < kRows; ++r) {
            hn::StoreU(sums[r][0], d, to + r * cols);
            hn::StoreU(sums[r][1], d, to + r * cols + lanes);
        }
    }
}

inline void add_product(const MatrixProduct& product, float* HWY_RESTRICT out) {
    std::size_t row = 0;
    for (; row + 4 <= product.rows; row += 4) add_product_rows<4>(product, row, out);
    for (; row < product.rows; ++row) add_product_rows<1>(product, row, out);
}
