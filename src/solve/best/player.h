// Chooses where to guess. It is given only what a player sees.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solve/best/lookahead.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// How far the player looks. No limit is a time, so its moves are the same on every machine.
struct SearchLimits {
    std::uint32_t endgame_layouts;
    std::int64_t endgame_work;
    std::size_t candidates;       ///< The cells that are tried one click deep,
    double candidate_margin;      ///< of those ranked within this share of the first.
    std::size_t deep_candidates;  ///< The same for two clicks.
    double deep_margin;
};

SearchLimits search_limits(PlayEffort effort);

class Player {
  public:
    enum class Basis : std::uint8_t { kClosedRegion, kEndgame, kFiftyFifty, kLookahead };

    struct Choice {
        Basis basis;
        /// From the best, with their chances of winning. In a closed region that is the region's.
        std::vector<ScoredCell> cells;
    };

    /// The weights must outlive it.
    Player(const SolverGrid& grid, const SearchLimits& limits,
           const Weights& weights = fitted_weights());

    /// The position must have a mine count, and some layout must fit it. Throws TooHard.
    const SolvedPosition& look_at(const Position& position, bool trust_flags, Budget& budget);
    /// For that position, which must have an unknown cell and no safe one. Throws TooHard.
    Choice choose(Budget& budget);

  private:
    std::optional<ScoredCell> search_layouts(Budget& budget);
    std::vector<ScoredCell> look_ahead(std::span<const int> cells, Budget& budget);

    SearchLimits limits_;
    SolvedPosition position_;
    Lookahead lookahead_;
    LayoutTable layouts_;
    Endgame endgame_;
};

}  // namespace sweepkit
