// Chooses where to guess. It is given only what a player sees.
//
// The first of these that applies gives the move.
//
// 1. A closed region has a fixed number of mines and touches no other covered cell. Its risk is due
//    anyway, so it is searched exactly, on its own.
// 2. An endgame of up to 8,000 layouts and 256 cells is searched exactly. A position is the set of
//    the layouts that still fit, and a cell is dropped once it cannot beat the best so far. The
//    search gives up after looking at ten million layouts.
// 3. An unavoidable 50/50 is taken at once, as its hint may spare another guess. Step 4 picks the
//    cell.
// 4. A look ahead. A small neural network picks up to five cells. For each hint that one may show,
//    the position that follows is solved, and a second network estimates its chance of being won.
//    Up to three cells that come within 2% of the best are then followed one click further.
//
// `quick` searches up to 200 layouts, and tries two cells one click deep.
//
// The second network sees each cell of the border, and of any small pocket: its risk, what its hint
// may decide, and its region. Neighbouring cells then exchange what they have, twice, and all that
// is summed up beside counts of the cells, mines and layouts that are left. The chance is
// multiplied by that of surviving the 50/50s that mines may yet wall in.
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
    std::size_t deep_candidates;  ///< The cells that are tried two clicks deep.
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
