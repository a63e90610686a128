// The two random choices of a Markov chain that moves one mine: which move, and whether to make it.
// Seeds are promised for good, so nothing here may ever change.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "generate/recipe.h"

namespace sweepkit {

/// A rise of this much in a layout's cost halves its weight.
inline constexpr std::int64_t kCostOfAHalving = 256;

/// 2^32 times 2^(-i / 256), in whole numbers.
inline constexpr auto kChanceOfARise = [] {
    std::array<std::uint64_t, kCostOfAHalving> chances{std::uint64_t{1} << 32};
    for (std::size_t i = 1; i < chances.size(); ++i) chances[i] = chances[i - 1] * 4283353945 >> 32;
    return chances;
}();

/// The Metropolis rule. If a random word accepts a rise in cost, it accepts every smaller one.
constexpr bool accepts(std::uint32_t word, std::int64_t rise) {
    const std::uint64_t cost = std::clamp<std::int64_t>(rise, 0, 33 * kCostOfAHalving);
    return word < kChanceOfARise[cost % kCostOfAHalving] >> cost / kCostOfAHalving;
}

/// The cells of a layout that the start leaves free. A move swaps one of each list, so the same
/// picks would undo it, and a move is as likely as its reverse.
class FreeCells {
  public:
    struct Place {
        int row;
        int col;
    };
    struct Swap {
        Place* mine = nullptr;
        Place* safe = nullptr;

        void make() const { std::swap(*mine, *safe); }
    };

    FreeCells(const Board& board, const Recipe& recipe) {
        for (int row = 0; row < recipe.rows; ++row) {
            for (int col = 0; col < recipe.cols; ++col) {
                if (!recipe.kept_clear.contains({row, col}))
                    (board.is_mine({row, col}) ? mines_ : safe_).push_back({row, col});
            }
        }
    }

    /// Needs a cell of each kind.
    Swap pick(RandomState& random) {
        Place* const mine = &mines_[random_below(mines_.size(), random)];
        return {mine, &safe_[random_below(safe_.size(), random)]};
    }

  private:
    std::vector<Place> mines_;
    std::vector<Place> safe_;
};

}  // namespace sweepkit
