// The sums of one layer of a dense network.
#pragma once

#include <cstddef>

namespace sweepkit {

/// Adds `left[row * depth + i] * right[i * cols + col]` to `out[row * cols + col]`, for
/// each `i` below `depth` in turn. Nothing is fused or reordered, so every machine rounds alike.
struct MatrixProduct {
    /// The number of columns is a multiple of this.
    static constexpr std::size_t kBlock = 32;

    const float* left;
    const float* right;
    std::size_t rows;
    std::size_t depth;
    std::size_t cols;
};

}  // namespace sweepkit
