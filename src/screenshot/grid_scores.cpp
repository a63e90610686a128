#include "screenshot/grid_scores.h"

#include <complex>
#include <numbers>

#include "screenshot/features.h"

namespace sweepkit::screenshot {
namespace {

Tensor grid_features(const Bitmap& picture, const Grid& grid) {
    constexpr int kPixelsACell = 8;
    return features_of(view_of(picture, box_of(grid), kPixelsACell * grid[kAcross].count,
                               kPixelsACell * grid[kDown].count));
}

/// Visits each cell's index along an axis, and how far off a true cell's middle it lies as a turn
/// of a circle. The turn is the shorter, the less sure it is.
template <class Visit>
void for_each_turn(const Tensor& scores, const CellRange& range, int axis, Visit visit) {
    for (int row = range.first[kDown]; row < range.end[kDown]; ++row) {
        for (int col = range.first[kAcross]; col < range.end[kAcross]; ++col) {
            const float* const score = scores.at(0, row, col);
            const std::complex<double> turn(score[3 + axis], score[5 + axis]);
            visit(axis == kAcross ? col : row, turn * double{logistic(score[0])});
        }
    }
}

std::complex<double> sum_of_turns(const Tensor& scores, const CellRange& range, int axis) {
    std::complex<double> sum;
    for_each_turn(scores, range, axis,
                  [&](int /*index*/, std::complex<double> turn) { sum += turn; });
    return sum;
}

}  // namespace

GridScores::GridScores(const Bitmap& picture, const Grid& grid)
    : grid_(grid),
      scores_(Network::of_grids().run(grid_features(picture, grid))),
      cells_(Board(grid[kDown].count, grid[kAcross].count)) {
    for (int row = 0; row < scores_.height; ++row) {
        for (int col = 0; col < scores_.width; ++col) {
            const float* const scores = scores_.at(0, row, col);
            cells_[{row, col}] = {scores[0], scores[1], scores[2]};
        }
    }
}

double GridScores::support() const {
    return std::min(std::abs(sum_of_turns(scores_, all(), kAcross)),
                    std::abs(sum_of_turns(scores_, all(), kDown)));
}

Grid GridScores::aligned(const CellRange& range) const {
    return {aligned(range, kAcross), aligned(range, kDown)};
}

/// Fits a line to the turns. Few cells say less of their size than the edges have said.
GridAxis GridScores::aligned(const CellRange& range, int axis) const {
    constexpr double kTurn = 2 * std::numbers::pi;
    constexpr double kTrustInEdges = 2000;
    const std::complex<double> mean = sum_of_turns(scores_, range, axis);
    double weights = 1e-9;
    double indices = 0;
    double squares = 0;
    double products = 0;
    for_each_turn(scores_, range, axis, [&](int index, std::complex<double> turn) {
        const double weight = std::abs(turn);
        weights += weight;
        indices += weight * index;
        squares += weight * index * index;
        products += index * (turn * std::conj(mean)).imag();
    });
    const double middle = indices / weights;
    const double slope =
        products / (std::abs(mean) + 1e-9) / kTurn / (squares - middle * indices + kTrustInEdges);
    const GridAxis& old = grid_[axis];
    const double at_start = std::arg(mean) / kTurn - slope * (middle + 0.5);
    return {old.line(-at_start), old.cell * (1 - slope), old.count};
}

}  // namespace sweepkit::screenshot
