// Layouts of one size side by side, as the kernels lay and measure them.
#pragma once

#include <cstdint>
#include <vector>

#include "generate/recipe.h"
#include "simd/kernels.h"

namespace sweepkit {

/// A block has kLaidBoards lanes, with no mines at first.
class LayoutBlock {
  public:
    static bool fits(const Recipe& recipe);

    /// The recipe must outlive the block.
    explicit LayoutBlock(const Recipe& recipe);

    /// Lays the first `count` of kLaidBoards draws.
    void lay(const Draw* draws, int count) {
        kernels_->lay_block(recipe_, draws, count, pieces_.data());
    }
    void flip(int lane, std::uint32_t row, std::uint32_t col) {
        pieces_[(row * pieces_a_row_ + col / kPieceBits) * kLaidBoards + lane] ^=
            Piece{1} << col % kPieceBits;
    }
    /// Gives kLaidBoards parts, of which the first `count` are right.
    void measure(int count, BbbvParts* parts);

  private:
    BbbvParts measure_lane(int lane);

    const Kernels* kernels_ = &kernels();
    const Recipe& recipe_;
    std::int64_t pieces_a_row_;
    std::vector<Piece> pieces_;
    std::vector<Word> one_board_;
};

/// The request or its transpose, whichever is quicker to measure. Their layouts have the same
/// figures.
Request turned_for_speed(Request request);

}  // namespace sweepkit
