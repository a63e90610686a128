// Two small neural networks: one gives a position's chance of being won, and the other ranks the
// cells that are worth trying in it. `make weights` fits them, from games against random boards.
//
// They only add, multiply and divide, in a fixed order, so every machine gets the same numbers.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <vector>

namespace sweepkit {

template <std::size_t kCount>
using Floats = std::array<float, kCount>;

using CellFeatures = Floats<16>;
using BoardFeatures = Floats<16>;

struct Features {
    BoardFeatures board{};
    std::vector<CellFeatures> safe_cells{};
    std::vector<CellFeatures> unknown_cells{};
    float past_fifty_fifties = 1;  ///< The network's chance is multiplied by this.
};

/// Where a layer's weights lie: a row for each input, and then a row of biases.
template <std::size_t kInputs, std::size_t kOutputs>
struct Layer {
    std::size_t first;

    [[nodiscard]] constexpr std::size_t row(std::size_t input) const {
        return first + input * kOutputs;
    }
    [[nodiscard]] constexpr std::size_t end() const { return row(kInputs + 1); }
};

inline constexpr std::size_t kCellUnits = 16;
inline constexpr std::size_t kBoardUnits = 32;
/// The board's features; the cells' units summed over the safe cells, and over the unknown ones;
/// and their most over the unknown ones.
using Pooled = Floats<BoardFeatures().size() + 3 * kCellUnits>;
/// The board's features, and then the cell's.
using GuessFeatures = Floats<BoardFeatures().size() + CellFeatures().size()>;

inline constexpr float kSafeCellWeight = 0.5F;
inline constexpr float kUnknownCellWeight = 0.0625F;

inline constexpr Layer<CellFeatures().size(), kCellUnits> kCellLayer{0};
inline constexpr Layer<Pooled().size(), kBoardUnits> kBoardLayer{kCellLayer.end()};
inline constexpr Layer<kBoardUnits, 1> kChanceLayer{kBoardLayer.end()};
inline constexpr Layer<GuessFeatures().size(), kCellUnits> kGuessLayer{kChanceLayer.end()};
inline constexpr Layer<kCellUnits, 1> kRankLayer{kGuessLayer.end()};

using Weights = Floats<kRankLayer.end()>;

const Weights& fitted_weights();

/// Adds the values, times the factor, to the sums. Left to themselves, compilers vectorise the loop
/// round this one, at several times the cost.
template <std::size_t kCount>
[[gnu::always_inline]] inline void add_scaled(const float* values, float factor, float* sums) {
    using Four = float __attribute__((vector_size(4 * sizeof(float))));
    constexpr std::size_t kWhole = kCount / 4 * 4;
    for (std::size_t i = 0; i < kWhole; i += 4) {
        Four some;
        Four sum;
        std::memcpy(&some, values + i, sizeof some);
        std::memcpy(&sum, sums + i, sizeof sum);
        sum += factor * some;
        std::memcpy(sums + i, &sum, sizeof sum);
    }
    for (std::size_t i = kWhole; i < kCount; ++i) sums[i] += factor * values[i];
}

template <std::size_t kInputs, std::size_t kOutputs>
Floats<kOutputs> apply(Layer<kInputs, kOutputs> layer, const Weights& weights,
                       const Floats<kInputs>& inputs) {
    Floats<kOutputs> outputs;
    std::copy_n(weights.data() + layer.row(kInputs), kOutputs, outputs.begin());
    for (std::size_t input = 0; input < kInputs; ++input)
        add_scaled<kOutputs>(weights.data() + layer.row(input), inputs[input], outputs.data());
    return outputs;
}

template <std::size_t kCount>
Floats<kCount> relu(Floats<kCount> values) {
    for (float& value : values) value = value > 0 ? value : 0;
    return values;
}

/// Near 1 / (1 + e^-x), without the system's exp(), which differs between machines.
float sigmoid(float x);

Pooled pool(const Weights& weights, const Features& features);
GuessFeatures joined(const BoardFeatures& board, const CellFeatures& cell);

float win_chance(const Weights& weights, const Features& features);
/// What a safe click on the cell is worth beside one on another, as a factor near 1.
float worth_of_guess(const Weights& weights, const GuessFeatures& features);

}  // namespace sweepkit
