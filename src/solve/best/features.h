// What the networks are told about a position. Each feature is scaled to lie near 0 to 1.
#pragma once

#include <cstdint>
#include <vector>

#include "solve/best/network.h"
#include "solve/best/pockets.h"
#include "solve/best/solved_position.h"

namespace sweepkit {

/// The networks have seen no larger board than expert.
inline constexpr int kMostCellsSeen = 480;

// Places in CellFeatures. A cell lives unless it is seen at a glance to be dead.
inline constexpr std::size_t kRiskFeature = 0;
inline constexpr std::size_t kLivesFeature = 3;

/// One serves for many positions of a size.
class FeatureFinder {
  public:
    explicit FeatureFinder(const SolverGrid& grid);

    /// The features leave out the plain cells. The result lasts until the next call.
    const Features& of(const SolvedPosition& position);

    // The functions below are about the position that of() was last given.
    [[nodiscard]] CellFeatures of_cell(const SolvedPosition& position, int cell) const;
    /// Whether the cell is like many others: far from any hint, not hemmed in, and in no pocket.
    [[nodiscard]] bool is_plain(const SolvedPosition& position, int cell) const;
    /// A risk that would come anyway, in a 50/50, does not count against a cell.
    [[nodiscard]] double true_safety(const SolvedPosition& position, int cell) const {
        return position.safety(cell) / fifty_fifty_shares_[cell];
    }

  private:
    /// What is known at one index. Sets of cells are as Knowledge::unknown_block() has them.
    struct Site {
        std::uint32_t hint_cells = 0;  ///< The unknown ones, if it is a hint.
        /// The cells of the largest hint whose unknown cells all lie in this cell's 3x3 block.
        std::uint32_t within = 0;
        int within_count = 0;
        int place = -1;  ///< In Features::cells.
    };
    struct BoxSummary {
        int region = 0;
        float same_risk = 0;  ///< The cells of other boxes that are likely to be mines when it is,
        float opposite_risk = 0;  ///< and when it is not.
    };
    struct RegionSummary {
        int cells = 0;
        int untouched_near = 0;  ///< Once for each cell that they touch.
        int spread = 0;          ///< The spread of the region's number of mines.
        float least_risk = 1;
        bool touches_safe_cell = false;
    };
    /// What the cell's hint and one other may decide between them.
    struct PairProgress {
        float chance = 0;
        float cells = 0;
        int fewest_cells = 9;  ///< The fewest cells of a hint that the cell touches.
    };

    void find_hints(const SolvedPosition& position);
    void summarise_regions(const SolvedPosition& position);
    void add_cell(const SolvedPosition& position, int cell);
    [[nodiscard]] std::uint32_t fresh_neighbours(const SolvedPosition& position, int cell) const;
    [[nodiscard]] PairProgress pair_progress(const SolvedPosition& position, int cell) const;
    [[nodiscard]] BoardFeatures of_board(const SolvedPosition& position) const;

    std::vector<Site> sites_;  // By index.
    std::vector<int> with_hint_within_;
    std::vector<int> changed_;  // Any other sites that are not blank.
    std::vector<float> fifty_fifty_shares_;
    std::vector<BoxSummary> boxes_;
    std::vector<RegionSummary> regions_;
    std::vector<int> order_;
    Pockets pockets_;
    Features features_;
};

}  // namespace sweepkit
