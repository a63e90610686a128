#include "solve/best/network.h"

#include <algorithm>

namespace sweepkit {

// The build makes this from the file of weights beside this one.
std::span<const unsigned char> player_network_file();

namespace {

/// Near 1 / (1 + e^-x), without the system's exp(), which differs between machines.
float sigmoid(float x) {
    float power = 1 - std::clamp(x, -30.0F, 30.0F) / 256;
    for (int i = 0; i < 8; ++i) power *= power;
    return 1 / (1 + power);
}

/// Adds the values, times the factor, to the sums.
void add_scaled(const Units& __restrict values, float factor, Units& __restrict sums) {
    for (std::size_t i = 0; i < kUnits; ++i) sums[i] += factor * values[i];
}

template <class Inputs>
void run_units(LayerAfter<Inputs> layer, const Weights& weights, const Inputs* inputs,
               std::span<Units> outputs) {
    run_layer(layer, weights, reinterpret_cast<const float*>(inputs),
              {reinterpret_cast<float*>(outputs.data()), outputs.size() * kUnits});
}

Pooled::Cells pool(std::span<const Units> cells, float weight) {
    Pooled::Cells pooled{};
    for (const Units& units : cells) {
        for (std::size_t i = 0; i < kUnits; ++i) {
            pooled.sum[i] += weight * units[i];
            pooled.most[i] = units[i] > pooled.most[i] ? units[i] : pooled.most[i];
        }
    }
    return pooled;
}

}  // namespace

GuessFeatures joined(const BoardFeatures& board, const CellFeatures& cell) {
    GuessFeatures both;
    std::copy(cell.begin(), cell.end(), std::copy(board.begin(), board.end(), both.begin()));
    return both;
}

Weights Weights::from_file(std::span<const unsigned char> file) {
    Weights weights{};
    read_weights(file, weights);
    return weights;
}

const Weights& fitted_weights() {
    static const Weights weights = Weights::from_file(player_network_file());
    return weights;
}

float ChanceNetwork::run(const Weights& weights, const Features& features) {
    const std::size_t count = features.cells.size();
    for (std::vector<Units>& units : cell_units) units.resize(count);
    run_units(kCellLayer, weights, features.cells.data(), cell_units[0]);
    for (std::size_t layer = 0; layer < kNeighbourLayers.size(); ++layer) {
        const std::vector<Units>& units = cell_units[layer];
        std::vector<Neighbourhood>& near = neighbourhoods[layer];
        near.assign(count, {});
        for (std::size_t cell = 0; cell < count; ++cell) near[cell][0] = units[cell];
        for (const auto& [a, b] : features.neighbours) {
            add_scaled(units[a], kNeighbourWeight, near[b][1]);
            add_scaled(units[b], kNeighbourWeight, near[a][1]);
        }
        run_units(kNeighbourLayers[layer], weights, near.data(), cell_units[layer + 1]);
    }
    const std::span<const Units> last = cell_units.back();
    pooled = {{pool(last.first(features.safe_cells), kPoolWeights[0]),
               pool(last.subspan(features.safe_cells), kPoolWeights[1])},
              features.board};
    run_units(kBoardLayer, weights, &pooled, {board_units.data(), 1});
    run_units(kSecondBoardLayer, weights, board_units.data(), {&board_units[1], 1});
    return features.past_fifty_fifties *
           sigmoid(output_of(kChanceLayer, weights, board_units[1].data()));
}

void RankingNetwork::run(const Weights& weights, std::span<const GuessFeatures> guesses) {
    units.resize(guesses.size());
    run_units(kGuessLayer, weights, guesses.data(), units);
    worths.clear();
    for (const Units& some : units)
        worths.push_back(1 + output_of(kRankLayer, weights, some.data()) / 16);
}

}  // namespace sweepkit
