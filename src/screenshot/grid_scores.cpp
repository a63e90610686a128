#include "screenshot/grid_scores.h"

#include <complex>
#include <numbers>

#include "screenshot/resample.h"

namespace sweepkit::screenshot {
namespace {

/// The colours, and their steps so squashed that the faintest chequer shows.
Tensor grid_features(const Bitmap& picture, const Grid& grid) {
    constexpr int kPixelsACell = 8;
    const Bitmap small = resample(picture, box_of(grid), kPixelsACell * grid[kAcross].count,
                                  kPixelsACell * grid[kDown].count);
    const auto squashed = [](int step, float unit) {
        return static_cast<float>(step) / (static_cast<float>(std::abs(step)) + 4 * unit);
    };
    Tensor features(1, small.height(), small.width(), 6);
    for (int y = 0; y < small.height(); ++y) {
        for (int x = 0; x < small.width(); ++x) {
            const std::uint8_t* const own = small.at(x, y);
            float* to = features.at(0, y, x);
            for (int i = 0; i < Bitmap::kChannels; ++i)
                *to++ = static_cast<float>(own[i]) / 128 - 1;
            int hue = 0;
            for (const auto* other :
                 {small.at(std::max(x - 1, 0), y), small.at(x, std::max(y - 1, 0))}) {
                const int red = own[0] - other[0];
                const int green = own[1] - other[1];
                const int blue = own[2] - other[2];
                *to++ = squashed(red + green + blue, 3);
                hue += std::abs(red - green) + std::abs(blue - green);
            }
            *to = squashed(hue, 4);
        }
    }
    return features;
}

/// Visits each cell's index along an axis, and how far off a true cell's middle it lies as a turn
/// of a circle. The turn is the shorter, the less sure it is.
template <class Visit>
void for_each_turn(const Tensor& scores, int axis, Visit visit) {
    for (int row = 0; row < scores.height; ++row) {
        for (int col = 0; col < scores.width; ++col) {
            const float* const score = scores.at(0, row, col);
            const std::complex<double> turn(score[2 + axis], score[4 + axis]);
            visit(axis == kAcross ? col : row, turn * double{logistic(score[0])});
        }
    }
}

std::complex<double> sum_of_turns(const Tensor& scores, int axis) {
    std::complex<double> sum;
    for_each_turn(scores, axis, [&](int /*index*/, std::complex<double> turn) { sum += turn; });
    return sum;
}

}  // namespace

GridScores::GridScores(const Bitmap& picture, const Grid& grid)
    : grid_(grid), scores_(Network::of_grids().run(grid_features(picture, grid))) {}

double GridScores::support() const {
    return std::min(std::abs(sum_of_turns(scores_, kAcross)),
                    std::abs(sum_of_turns(scores_, kDown)));
}

Grid GridScores::aligned() const {
    return {aligned(kAcross), aligned(kDown)};
}

/// Fits a line to the turns. Few cells say less of their size than the edges have said.
Ruling GridScores::aligned(int axis) const {
    constexpr double kTurn = 2 * std::numbers::pi;
    constexpr double kTrustInEdges = 2000;
    const std::complex<double> mean = sum_of_turns(scores_, axis);
    double weights = 1e-9;
    double indices = 0;
    double squares = 0;
    double products = 0;
    for_each_turn(scores_, axis, [&](int index, std::complex<double> turn) {
        const double weight = std::abs(turn);
        weights += weight;
        indices += weight * index;
        squares += weight * index * index;
        products += index * (turn * std::conj(mean)).imag();
    });
    const double middle = indices / weights;
    const double slope =
        products / (std::abs(mean) + 1e-9) / kTurn / (squares - middle * indices + kTrustInEdges);
    const Ruling& old = grid_[axis];
    const double at_start = std::arg(mean) / kTurn - slope * (middle + 0.5);
    return {old.line(-at_start), old.cell * (1 - slope), old.count};
}

}  // namespace sweepkit::screenshot
