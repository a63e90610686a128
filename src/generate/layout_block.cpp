#include "generate/layout_block.h"

#include <algorithm>
#include <utility>

#include "measure/bbbv.h"

namespace sweepkit {
namespace {

/// The measuring pass reads an empty row below the last.
std::int64_t pieces_in_a_block(const Recipe& recipe) {
    return (recipe.rows + 1) * pieces_for(recipe.cols) * kLaidBoards;
}

}  // namespace

bool LayoutBlock::fits(const Recipe& recipe) {
    return pieces_in_a_block(recipe) <= 1 << 20;
}

LayoutBlock::LayoutBlock(const Recipe& recipe)
    : recipe_(recipe),
      pieces_a_row_(pieces_for(recipe.cols)),
      pieces_(pieces_in_a_block(recipe)),
      one_board_(recipe.rows * words_for(recipe.cols)) {}

void LayoutBlock::measure(int count, BbbvParts* parts) {
    std::uint32_t left = (std::uint32_t{1} << count) - 1;
    if (recipe_.cols <= kPieceBits) {
        left &= kernels_->measure_block(pieces_.data(), static_cast<int>(recipe_.rows),
                                        static_cast<int>(recipe_.cols), parts);
    }
    for (; left != 0; left &= left - 1) {
        const int lane = std::countr_zero(left);
        parts[lane] = measure_lane(lane);
    }
}

BbbvParts LayoutBlock::measure_lane(int lane) {
    const std::int64_t pieces = pieces_a_row_;
    const Piece* from = pieces_.data() + lane;
    Word* to = one_board_.data();
    for (std::int64_t row = 0; row < recipe_.rows; ++row, from += pieces * kLaidBoards) {
        for (std::int64_t piece = 0; piece < pieces; piece += 2) {
            const Word high = piece + 1 < pieces ? from[(piece + 1) * kLaidBoards] : 0;
            *to++ = from[piece * kLaidBoards] | high << kPieceBits;
        }
    }
    return parts_of_bits(one_board_.data(), recipe_.rows, recipe_.cols);
}

Request turned_for_speed(Request request) {
    const auto [rows, cols, mines] = request.size;
    const bool turn = std::min(rows, cols) <= kPieceBits && std::max(rows, cols) > kPieceBits
                          ? cols > kPieceBits
                          : cols * pieces_for(rows) < rows * pieces_for(cols);
    if (!turn) return request;
    request.start = start_of(request);
    request.size = {cols, rows, mines};
    if (request.start) std::swap(request.start->cell.row, request.start->cell.col);
    return request;
}

}  // namespace sweepkit
