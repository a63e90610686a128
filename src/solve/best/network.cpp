#include "solve/best/network.h"

namespace sweepkit {

float sigmoid(float x) {
    float power = 1 - std::clamp(x, -30.0F, 30.0F) / 256;
    for (int i = 0; i < 8; ++i) power *= power;
    return 1 / (1 + power);
}

const Weights& fitted_weights() {
    static constexpr Weights kWeights{
#include "solve/best/weights.inc"
    };
    return kWeights;
}

Pooled pool(const Weights& weights, const Features& features) {
    Floats<kCellUnits> safe{};
    Floats<kCellUnits> unknown{};
    Floats<kCellUnits> most{};
    for (const CellFeatures& cell : features.safe_cells) {
        const Floats<kCellUnits> units = relu(apply(kCellLayer, weights, cell));
        for (std::size_t i = 0; i < kCellUnits; ++i) safe[i] += kSafeCellWeight * units[i];
    }
    for (const CellFeatures& cell : features.unknown_cells) {
        const Floats<kCellUnits> units = relu(apply(kCellLayer, weights, cell));
        for (std::size_t i = 0; i < kCellUnits; ++i) {
            unknown[i] += kUnknownCellWeight * units[i];
            most[i] = units[i] > most[i] ? units[i] : most[i];
        }
    }
    Pooled pooled;
    float* next = std::copy(features.board.begin(), features.board.end(), pooled.data());
    for (const auto& some : {safe, unknown, most}) next = std::copy(some.begin(), some.end(), next);
    return pooled;
}

GuessFeatures joined(const BoardFeatures& board, const CellFeatures& cell) {
    GuessFeatures both;
    std::copy(cell.begin(), cell.end(), std::copy(board.begin(), board.end(), both.begin()));
    return both;
}

float win_chance(const Weights& weights, const Features& features) {
    const auto units = relu(apply(kBoardLayer, weights, pool(weights, features)));
    return features.past_fifty_fifties * sigmoid(apply(kChanceLayer, weights, units)[0]);
}

float worth_of_guess(const Weights& weights, const GuessFeatures& features) {
    return 1 + apply(kRankLayer, weights, relu(apply(kGuessLayer, weights, features)))[0] / 16;
}

}  // namespace sweepkit
