#include "gradients.h"

#include <algorithm>
#include <numeric>

#include "simd/kernels.h"

namespace sweepkit::train {
namespace {

using PooledCells = decltype(Pooled::cells);

template <class Floats>
constexpr std::size_t kFloatsIn = sizeof(Floats) / sizeof(float);

template <class Before, class AnyLayer>
void transpose(AnyLayer layer, const Weights& weights, Weights& transposed) {
    for (std::size_t input = 0; input < kFloatsIn<Before>; ++input) {
        for (std::size_t unit = 0; unit < kUnits; ++unit)
            transposed[layer.first + unit * kFloatsIn<Before> + input] =
                weights[layer.row(input) + unit];
    }
}

/// Turns an error into the slope of the cross-entropy. Without it, a target above what the 50/50s
/// allow would drive the weights up without end.
float headroom(float chance, const ChanceExample& example) {
    return (1 - chance / example.features.past_fifty_fifties) / (1.001F - chance);
}

float mean_of(const std::vector<float>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0F) / static_cast<float>(values.size());
}

}  // namespace

void Gradient::begin(const Weights& weights) {
    weights_ = &weights;
    sum_ = {};
    for (const NeighbourLayer layer : kNeighbourLayers)
        transpose<Neighbourhood>(layer, weights, transposed_);
    transpose<PooledCells>(kBoardLayer, weights, transposed_);
    transpose<Units>(kSecondBoardLayer, weights, transposed_);
}

/// The loss is the cross-entropy.
float Gradient::add(const ChanceExample& example, float weight) {
    const float chance = networks_[0].run(*weights_, example.features);
    const float error = chance - std::clamp(example.chance, 0.0F, 1.0F);
    add_position(networks_[0], example.features, weight * error * headroom(chance, example));
    return error * error;
}

/// The errors between guesses are about a tenth of those of chances, so they weigh more.
float Gradient::add(const Comparison& comparison) {
    constexpr float kWeight = 20;
    networks_.resize(std::max(networks_.size(), comparison.size()));
    std::vector<float> chances;
    std::vector<float> errors(comparison.back().guess + 1);
    for (const auto& [example, guess, share] : comparison) {
        chances.push_back(networks_[chances.size()].run(*weights_, example.features));
        errors[guess] += share * (chances.back() - example.chance);
    }
    const float shared = mean_of(errors);
    for (std::size_t i = 0; i < comparison.size(); ++i) {
        const auto& [example, guess, share] = comparison[i];
        const float miss = std::clamp(errors[guess] - shared, -0.015F, 0.015F);
        add_position(
            networks_[i], example.features,
            share * headroom(chances[i], example) *
                (chances[i] - example.chance + kWeight * miss * 4 * chances[i] * (1 - chances[i])));
    }
    for (float& error : errors) error = (error - shared) * (error - shared);
    return mean_of(errors);
}

/// Only the order matters, so most of an error that all the cells share is forgiven.
float Gradient::add(const Ranking& ranking) {
    ranking_.run(*weights_, ranking.features);
    const float shared = 0.95F * (mean_of(ranking_.worths) - 1);
    std::vector<float> losses;
    errors_.clear();
    for (std::size_t i = 0; i < ranking.worths.size(); ++i) {
        const float miss = ranking_.worths[i] - ranking.worths[i] - shared;
        errors_.push_back(
            add_output(kRankLayer, ranking_.units[i], std::clamp(miss, -0.03F, 0.03F)));
        losses.push_back(miss * miss);
    }
    add_layer(kGuessLayer, ranking.features.data(), ranking_.units.data(), errors_);
    return mean_of(losses);
}

void Gradient::add_position(const ChanceNetwork& network, const Features& features, float error) {
    const auto& [first_units, second_units] = network.board_units;
    Units second = add_output(kChanceLayer, second_units, error);
    add_layer(kSecondBoardLayer, &first_units, &second_units, {&second, 1});
    Units first{};
    pass_back(kSecondBoardLayer, {&second, 1}, &first);
    add_layer(kBoardLayer, &network.pooled, &first_units, {&first, 1});
    Pooled pooled{};
    pass_back(kBoardLayer, {&first, 1}, &pooled.cells);
    unpool(network, features.safe_cells, pooled);

    std::vector<Neighbourhood>& near = neighbourhood_errors_;
    for (std::size_t layer = kNeighbourLayers.size(); layer-- > 0;) {
        add_layer(kNeighbourLayers[layer], network.neighbourhoods[layer].data(),
                  network.cell_units[layer + 1].data(), errors_);
        near.assign(errors_.size(), {});
        pass_back(kNeighbourLayers[layer], errors_, near.data());
        for (std::size_t cell = 0; cell < errors_.size(); ++cell) errors_[cell] = near[cell][0];
        for (const auto& [a, b] : features.neighbours) {
            add_scaled(near[a][1], kNeighbourWeight, errors_[b]);
            add_scaled(near[b][1], kNeighbourWeight, errors_[a]);
        }
    }
    add_layer(kCellLayer, features.cells.data(), network.cell_units[0].data(), errors_);
}

/// The error of a unit's most goes to the first cell that has it.
void Gradient::unpool(const ChanceNetwork& network, std::size_t safe_cells, Pooled errors) {
    const std::vector<Units>& units = network.cell_units.back();
    errors_.resize(units.size());
    for (std::size_t cell = 0; cell < units.size(); ++cell) {
        const std::size_t kind = cell < safe_cells ? 0 : 1;
        const Units own = units[cell];
        const Units most = network.pooled.cells[kind].most;
        Pooled::Cells left = errors.cells[kind];
        for (std::size_t i = 0; i < kUnits; ++i) {
            const float as_most = left.most[i] * (own[i] == most[i] ? 1.0F : 0.0F);
            left.most[i] -= as_most;
            errors_[cell][i] = kPoolWeights[kind] * left.sum[i] + as_most;
        }
        errors.cells[kind].most = left.most;
    }
}

Units Gradient::add_output(Layer<kUnits, 1> layer, const Units& inputs, float error) {
    Units before;
    for (std::size_t i = 0; i < kUnits; ++i) {
        sum_[layer.row(i)] += inputs[i] * error;
        before[i] = (*weights_)[layer.row(i)] * error;
    }
    sum_[layer.row(kUnits)] += error;
    return before;
}

/// The errors come as those after the ReLU, and leave as those before it.
template <class Inputs>
void Gradient::add_layer(LayerAfter<Inputs> layer, const Inputs* inputs, const Units* outputs,
                         std::span<Units> errors) {
    constexpr std::size_t kInputs = kFloatsIn<Inputs>;
    Units biases{};
    for (std::size_t row = 0; row < errors.size(); ++row) {
        Units own = errors[row];
        for (std::size_t i = 0; i < kUnits; ++i) own[i] = outputs[row][i] > 0 ? own[i] : 0;
        add_scaled(own, 1, biases);
        errors[row] = own;
    }
    for (std::size_t i = 0; i < kUnits; ++i) sum_[layer.row(kInputs) + i] += biases[i];
    kernels().add_product(
        {reinterpret_cast<const float*>(inputs), 1, kInputs,
         reinterpret_cast<const float*>(errors.data()), kInputs, errors.size(), kUnits},
        &sum_[layer.first]);
}

template <class Before, class AnyLayer>
void Gradient::pass_back(AnyLayer layer, std::span<const Units> errors, Before* before) const {
    kernels().add_product({reinterpret_cast<const float*>(errors.data()), kUnits, 1,
                           &transposed_[layer.first], errors.size(), kUnits, kFloatsIn<Before>},
                          reinterpret_cast<float*>(before));
}

}  // namespace sweepkit::train
