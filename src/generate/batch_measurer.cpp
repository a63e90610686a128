#include "generate/batch_measurer.h"

#include <algorithm>

#include "measure/bbbv.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kMostPiecesInABlock = 1 << 20;

}  // namespace

BatchMeasurer::BatchMeasurer(const Recipe& recipe) : recipe_(recipe) {
    // The measuring pass reads an empty row below the last.
    const std::int64_t pieces = (recipe.rows + 1) * pieces_for(recipe.cols) * kLaidBoards;
    if (pieces > kMostPiecesInABlock) return;
    block_.resize(pieces);
    one_board_.resize(recipe.rows * words_for(recipe.cols));
}

void BatchMeasurer::measure_draws(int count) {
    if (block_.empty()) {
        for (int i = 0; i < count; ++i) parts_[i] = bbbv_parts(lay_board(recipe_, draws_[i]), 1);
        return;
    }
    kernels_->lay_block(recipe_, draws_.data(), count, block_.data());
    std::uint32_t left = (std::uint32_t{1} << count) - 1;
    if (recipe_.cols <= kPieceBits) {
        left &= kernels_->measure_block(block_.data(), static_cast<int>(recipe_.rows),
                                        static_cast<int>(recipe_.cols), parts_.data());
    }
    for (; left != 0; left &= left - 1) {
        const int lane = std::countr_zero(left);
        parts_[lane] = measure_lane(lane);
    }
}

BbbvParts BatchMeasurer::measure_lane(int lane) {
    const std::int64_t pieces = pieces_for(recipe_.cols);
    const Piece* from = block_.data() + lane;
    Word* to = one_board_.data();
    for (std::int64_t row = 0; row < recipe_.rows; ++row, from += pieces * kLaidBoards) {
        for (std::int64_t piece = 0; piece < pieces; piece += 2) {
            const Word high = piece + 1 < pieces ? from[(piece + 1) * kLaidBoards] : 0;
            *to++ = from[piece * kLaidBoards] | high << kPieceBits;
        }
    }
    return parts_of_bits(one_board_.data(), recipe_.rows, recipe_.cols);
}

std::int64_t draws_a_round(const Recipe& recipe) {
    constexpr std::int64_t kPiecesARound = 1 << 21;
    constexpr std::int64_t kPiecesToBegin = 8;
    const std::int64_t pieces = recipe.rows * pieces_for(recipe.cols) + kPiecesToBegin;
    return std::max<std::int64_t>(kPiecesARound / pieces, 1);
}

}  // namespace sweepkit
