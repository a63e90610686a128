#include "generate/flat_chain.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "sweepkit/measure/measure.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kNotReached = -1;

/// Costs are learnt in steps far smaller than those that accepts() tells apart.
constexpr int kFineBits = 24;
constexpr double kFineHalving = kCostOfAHalving << kFineBits;

}  // namespace

std::int64_t FlatChain::usual_rounds(const Recipe& recipe) {
    const std::int64_t cells = recipe.rows * recipe.cols;
    return cells * cells / 44 + 256;
}

FlatChain::FlatChain(const Recipe& recipe, std::uint64_t number, std::int64_t rounds)
    : recipe_(recipe),
      rounds_(rounds),
      block_(recipe),
      costs_(recipe.rows * recipe.cols + 1, kNotReached),
      visits_(costs_.size()) {
    for (int lane = 0; lane < kLaidBoards; ++lane) {
        random_ = first_state(recipe.seed, {number, static_cast<std::uint64_t>(lane)});
        const Board board = lay_board(recipe, random_);
        for_each_mine(board, [&](Cell cell) { block_.flip(lane, cell.row, cell.col); });
        cells_.emplace_back(board, recipe);
        bbbv_[lane] = bbbv(board, 1);
        costs_[bbbv_[lane]] = 0;
    }
}

/// What a visit adds to the cost of its 3BV. It begins large, which drives the layouts out to the
/// ends, and falls to values / steps, which averages all that is seen (Belardinelli and Pereyra).
/// After a third of the rounds it is 0, so that the rest are a plain Metropolis chain.
std::int64_t FlatChain::gain() const {
    if (3 * round_ >= rounds_) return 0;
    const auto values = static_cast<double>(std::ssize(costs_) -
                                            std::count(costs_.begin(), costs_.end(), kNotReached));
    const auto round = static_cast<double>(round_ + 1);
    const double early = std::max(static_cast<double>(rounds_) / 4 / round, 1.0);
    const double halvings =
        early * early * early * values / (round * kStepsARound) * std::numbers::log2e;
    return std::llround(std::min(halvings, 0.125) * kFineHalving) + 1;
}

void FlatChain::step(std::int64_t gain) {
    std::array<FreeCells::Swap, kLaidBoards> swaps;
    const auto flip_both = [&](int lane) {
        block_.flip(lane, swaps[lane].mine->row, swaps[lane].mine->col);
        block_.flip(lane, swaps[lane].safe->row, swaps[lane].safe->col);
    };
    RandomState random = random_;  // A copy stays in registers.
    for (int lane = 0; lane < kLaidBoards; ++lane) {
        swaps[lane] = cells_[lane].pick(random);
        flip_both(lane);
    }
    std::array<BbbvParts, kLaidBoards> parts;
    block_.measure(kLaidBoards, parts.data());
    for (int lane = 0; lane < kLaidBoards; ++lane) {
        std::int64_t& value = bbbv_[lane];
        std::int64_t& cost = costs_[parts[lane].bbbv()];
        if (cost == kNotReached) cost = costs_[value];
        if (accepts(next_random(random), (cost >> kFineBits) - (costs_[value] >> kFineBits))) {
            value = parts[lane].bbbv();
            swaps[lane].make();
        } else {
            flip_both(lane);
        }
        costs_[value] += gain;
        visits_[value] += gain == 0 ? 1 : 0;
    }
    random_ = random;
}

bool FlatChain::run_round() {
    if (recipe_.marks == 0) {
        visits_[bbbv_[0]] = 1;
        return false;
    }
    const std::int64_t each = gain();
    for (int i = 0; i < kStepsARound / kLaidBoards; ++i) step(each);
    return ++round_ < rounds_;
}

std::map<std::int64_t, double> FlatChain::log10_shares() const {
    const double log10_of_cost = std::numbers::ln2 / std::numbers::ln10 / kCostOfAHalving;
    std::map<std::int64_t, double> shares;
    double greatest = 0;
    for (std::int64_t value = 0; value < std::ssize(visits_); ++value) {
        if (visits_[value] == 0) continue;
        shares[value] = std::log10(static_cast<double>(visits_[value])) +
                        static_cast<double>(costs_[value] >> kFineBits) * log10_of_cost;
        greatest = std::max(greatest, shares[value]);
    }
    double sum = 0;
    for (const auto& [value, share] : shares) sum += std::pow(10, share - greatest);
    for (auto& [value, share] : shares) share -= greatest + std::log10(sum);
    return shares;
}

}  // namespace sweepkit
