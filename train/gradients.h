// Backpropagation through the two networks.
#pragma once

#include "examples.h"

namespace sweepkit::train {

class Gradient {
  public:
    /// Begins a sum at these weights, which must outlive it.
    void begin(const Weights& weights);

    // Each adds its example's part, and returns its squared error.
    float add(const ChanceExample& example, float weight);
    float add(const Comparison& comparison);
    float add(const Ranking& ranking);

    [[nodiscard]] const Weights& sum() const { return sum_; }

  private:
    /// `error` is the slope of the loss before the sigmoid.
    void add_position(const ChanceNetwork& network, const Features& features, float error);
    void unpool(const ChanceNetwork& network, std::size_t safe_cells, Pooled errors);
    Units add_output(Layer<kUnits, 1> layer, const Units& inputs, float error);
    template <class Inputs>
    void add_layer(LayerAfter<Inputs> layer, const Inputs* inputs, const Units* outputs,
                   std::span<Units> errors);
    /// The errors of a layer's first inputs: as many as `before` has for each of `errors`.
    template <class Before, class AnyLayer>
    void pass_back(AnyLayer layer, std::span<const Units> errors, Before* before) const;

    Weights transposed_{};  // Of the inputs that pass_back() covers.
    Weights sum_{};
    const Weights* weights_ = nullptr;
    std::vector<ChanceNetwork> networks_{1};
    RankingNetwork ranking_;
    std::vector<Units> errors_;
    std::vector<Neighbourhood> neighbourhood_errors_;
};

}  // namespace sweepkit::train
