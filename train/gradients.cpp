#include "gradients.h"

#include <numeric>

namespace sweepkit::train {
namespace {

template <std::size_t kInputs, std::size_t kOutputs>
void add_layer(Layer<kInputs, kOutputs> layer, const Floats<kInputs>& inputs,
               Floats<kOutputs> errors, Weights& gradient) {
    for (std::size_t input = 0; input < kInputs; ++input)
        add_scaled<kOutputs>(errors.data(), inputs[input], &gradient[layer.row(input)]);
    add_scaled<kOutputs>(errors.data(), 1, &gradient[layer.row(kInputs)]);
}

/// The errors of a layer's inputs, where those are the outputs of a ReLU or sums of them.
template <std::size_t kInputs, std::size_t kOutputs>
Floats<kInputs> errors_before(Layer<kInputs, kOutputs> layer, const Weights& weights,
                              const Floats<kInputs>& inputs, const Floats<kOutputs>& errors) {
    Floats<kInputs> before{};
    for (std::size_t input = 0; input < kInputs; ++input) {
        if (inputs[input] > 0)
            before[input] =
                std::inner_product(errors.begin(), errors.end(), &weights[layer.row(input)], 0.0F);
    }
    return before;
}

/// `error_of` is given the network's chance, and returns the slope of the loss.
template <class ErrorOf>
void add_position(const Weights& weights, const Features& features, ErrorOf error_of,
                  Weights& gradient) {
    const Pooled pooled = pool(weights, features);
    const auto units = relu(apply(kBoardLayer, weights, pooled));
    const Floats<1> error{
        error_of(features.past_fifty_fifties * sigmoid(apply(kChanceLayer, weights, units)[0]))};
    add_layer(kChanceLayer, units, error, gradient);
    const auto unit_errors = errors_before(kChanceLayer, weights, units, error);
    add_layer(kBoardLayer, pooled, unit_errors, gradient);
    Pooled errors = errors_before(kBoardLayer, weights, pooled, unit_errors);

    constexpr std::size_t kSafe = BoardFeatures().size();
    constexpr std::size_t kUnknown = kSafe + kCellUnits;
    constexpr std::size_t kMost = kUnknown + kCellUnits;
    for (const CellFeatures& cell : features.safe_cells) {
        Floats<kCellUnits> own = apply(kCellLayer, weights, cell);
        for (std::size_t i = 0; i < kCellUnits; ++i)
            own[i] = own[i] > 0 ? kSafeCellWeight * errors[kSafe + i] : 0;
        add_layer(kCellLayer, cell, own, gradient);
    }
    for (const CellFeatures& cell : features.unknown_cells) {
        Floats<kCellUnits> own = apply(kCellLayer, weights, cell);
        for (std::size_t i = 0; i < kCellUnits; ++i) {
            const float as_most = own[i] == pooled[kMost + i] ? errors[kMost + i] : 0;
            errors[kMost + i] -= as_most;
            own[i] = own[i] > 0 ? kUnknownCellWeight * errors[kUnknown + i] + as_most : 0;
        }
        add_layer(kCellLayer, cell, own, gradient);
    }
}

}  // namespace

/// The loss is the cross-entropy.
float add_gradient(const Weights& weights, const ChanceExample& example, Weights& gradient) {
    float error = 0;
    add_position(
        weights, example.features, [&](float chance) { return error = chance - example.chance; },
        gradient);
    return error * error;
}

/// The errors between guesses are about a tenth of those of chances, so they weigh more.
float add_gradient(const Weights& weights, const std::vector<GuessExample>& comparison,
                   Weights& gradient) {
    constexpr float kWeight = 40;
    const auto count = static_cast<float>(comparison.size());
    std::vector<float> errors;
    for (const GuessExample& guess : comparison) {
        float& error = errors.emplace_back(-guess.chance);
        for (const auto& [features, share] : guess.outcomes)
            error += share * win_chance(weights, features);
    }
    const float shared = std::accumulate(errors.begin(), errors.end(), 0.0F) / count;
    float loss = 0;
    for (std::size_t i = 0; i < errors.size(); ++i) {
        const float miss = errors[i] - shared;
        const float slope = kWeight * std::clamp(miss, -0.01F, 0.01F);
        for (const Outcome& outcome : comparison[i].outcomes) {
            add_position(
                weights, outcome.features,
                [&](float chance) { return slope * outcome.share * 4 * chance * (1 - chance); },
                gradient);
        }
        loss += miss * miss / count;
    }
    return loss;
}

/// Only the order matters, so most of an error that all the cells share is forgiven.
float add_gradient(const Weights& weights, const std::vector<Candidate>& ranking,
                   Weights& gradient) {
    const auto count = static_cast<float>(ranking.size());
    float shared = 0;
    for (const Candidate& some : ranking)
        shared += 0.95F * (worth_of_guess(weights, some.features) - some.worth) / count;
    float loss = 0;
    for (const Candidate& some : ranking) {
        const float miss = worth_of_guess(weights, some.features) - some.worth - shared;
        const Floats<1> error{std::clamp(miss, -0.03F, 0.03F)};
        const auto units = relu(apply(kGuessLayer, weights, some.features));
        add_layer(kRankLayer, units, error, gradient);
        add_layer(kGuessLayer, some.features, errors_before(kRankLayer, weights, units, error),
                  gradient);
        loss += miss * miss / count;
    }
    return loss;
}

}  // namespace sweepkit::train
