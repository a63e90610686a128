#include "solve/efficiency/click_network.h"

#include <numeric>

namespace sweepkit {

// The build makes this from the file of weights beside this one.
std::span<const unsigned char> click_network_file();

std::span<const float> fitted_click_weights() {
    static const std::vector<float> weights = [] {
        std::vector<float> read(ClickNetwork::kWeights);
        read_weights(click_network_file(), read);
        return read;
    }();
    return weights;
}

std::span<const ClickNetwork::Estimate> ClickNetwork::run(std::span<const MoveFeatures> moves) {
    wide_.resize(moves.size() * kWide);
    units_.resize(moves.size() * kUnits);
    run_layer(kFirstLayer, weights_, reinterpret_cast<const float*>(moves.data()), wide_);
    run_layer(kSecondLayer, weights_, wide_.data(), units_);
    estimates_.clear();
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const float waste = output_of(kWasteLayer, weights_, &units_[i * kUnits]);
        const float bonus =
            output_of(kBonusLayer, weights_, reinterpret_cast<const float*>(&moves[i].move));
        estimates_.push_back({waste, output_of(kCostLayer, weights_, &units_[i * kUnits]) - bonus});
    }
    return estimates_;
}

}  // namespace sweepkit
