// The chance of winning after a guess: over each hint that it may show, the chance of that hint
// times the worth of the position that follows.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "solve/best/endgame.h"
#include "solve/best/features.h"

namespace sweepkit {

struct ScoredCell {
    int cell = 0;  ///< By index.
    double score = 0;
    double progress = 0;  ///< The chance that it is safe, and that another cell then is.
    bool is_dead = false;
};

/// From the best. A dead cell is never better than a living one, and ties go to the first cell.
void sort_by_score(std::vector<ScoredCell>& cells);

class Lookahead {
  public:
    static constexpr int kMostDepth = 2;
    // The log2 of the layouts that are searched exactly, after the last click and before it.
    static constexpr double kLastEndgameBits = 4;
    static constexpr double kEndgameBits = 6;

    /// The weights must outlive it.
    Lookahead(const SolverGrid& grid, const Weights& weights);

    /// Up to `most` of these unknown cells, the most promising first. Their scores only rank them.
    std::vector<ScoredCell> candidates(const SolvedPosition& position, std::span<const int> cells,
                                       std::size_t most);

    /// Looks `depth` clicks ahead, this one included. It may stop at any score below `floor`.
    ScoredCell score(const SolvedPosition& position, int cell, int depth, double floor,
                     Budget& budget);

    /// Returns the chance of winning, by a look so many clicks ahead.
    double chance_in(SolvedPosition& position, int clicks, Budget& budget);

  private:
    const Weights& weights_;
    FeatureFinder features_;
    ChanceNetwork chances_;
    RankingNetwork ranking_;
    std::vector<GuessFeatures> guesses_;
    std::vector<SolvedPosition> after_;  // By the clicks that are still to come.
    LayoutTable layouts_;
    Endgame endgame_;
};

/// The hints that a cell might show, the likeliest first.
InplaceVector<int, 9> hints_by_chance(const SolvedPosition& position, int cell);

}  // namespace sweepkit
