#include "generate/batch_measurer.h"

#include <algorithm>

#include "sweepkit/measure/measure.h"

namespace sweepkit {

BatchMeasurer::BatchMeasurer(const Recipe& recipe) : recipe_(recipe) {
    if (LayoutBlock::fits(recipe)) block_.emplace(recipe);
}

void BatchMeasurer::measure_draws(int count) {
    if (!block_) {
        for (int i = 0; i < count; ++i) parts_[i] = bbbv_parts(lay_board(recipe_, draws_[i]), 1);
        return;
    }
    block_->lay(draws_.data(), count);
    block_->measure(count, parts_.data());
}

std::int64_t draws_a_round(const Recipe& recipe) {
    constexpr std::int64_t kPiecesARound = 1 << 21;
    constexpr std::int64_t kPiecesToBegin = 8;
    const std::int64_t pieces = recipe.rows * pieces_for(recipe.cols) + kPiecesToBegin;
    return std::max<std::int64_t>(kPiecesARound / pieces, 1);
}

}  // namespace sweepkit
