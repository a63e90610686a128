// A small convolutional network. train/screenshots fits the weights, and says how they are stored.
#pragma once

#include <cmath>
#include <span>
#include <vector>

namespace sweepkit::screenshot {

/// Some pictures of one size, each row by row, with a pixel's channels side by side.
struct Tensor {
    Tensor(int pictures, int rows, int cols, int depth)
        : count(pictures),
          height(rows),
          width(cols),
          channels(depth),
          values(static_cast<std::size_t>(pictures) * rows * cols * depth) {}

    [[nodiscard]] int index(int picture, int y, int x) const {
        return ((picture * height + y) * width + x) * channels;
    }
    [[nodiscard]] const float* at(int picture, int y, int x) const {
        return &values[index(picture, y, x)];
    }
    float* at(int picture, int y, int x) { return &values[index(picture, y, x)]; }

    int count;
    int height;
    int width;
    int channels;
    std::vector<float> values;
};

class Network {
  public:
    /// Finds where a board lies. See grid_scores.h.
    static const Network& of_grids();
    /// Tells whether a board ends at an edge. See frame.h.
    static const Network& of_frames();
    /// Names what a cell shows. See symbols.h.
    static const Network& of_symbols();

    [[nodiscard]] Tensor run(Tensor values) const;

  private:
    struct Layer {
        int inputs;
        int outputs;
        int size;
        int stride;
        int padding;
        int spread;
        bool is_residual;
        std::vector<float> scales{};
        std::vector<float> biases{};
        std::vector<float> weights{};

        /// Without the scales and the biases.
        [[nodiscard]] Tensor convolve(const Tensor& input) const;
    };

    explicit Network(std::span<const unsigned char> file);

    std::vector<Layer> layers_;
};

/// The chance that has these log odds.
inline float logistic(float log_odds) {
    return 1 / (1 + std::exp(-log_odds));
}

}  // namespace sweepkit::screenshot
