// What the networks are told about a position. Each feature is scaled to lie near 0 to 1.
#pragma once

#include <cstdint>
#include <vector>

#include "solve/best/network.h"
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

    /// It leaves out the plain cells. The result lasts until the next call.
    const Features& of(const SolvedPosition& position);

    // These are about the position that was last given to that.
    [[nodiscard]] CellFeatures of_cell(const SolvedPosition& position, int cell) const;
    /// Whether the cell is like many others: far from any hint, and not hemmed in.
    [[nodiscard]] bool is_plain(const SolvedPosition& position, int cell) const;

  private:
    /// Of the hints whose unknown cells all lie in a cell's 3x3 block, the one with the most.
    struct Within {
        std::uint32_t cells = 0;  ///< As Knowledge::unknown_block() has them.
        std::uint32_t count = 0;
    };

    void find_hints_within(const SolvedPosition& position);
    [[nodiscard]] std::uint32_t fresh_neighbours(const SolvedPosition& position, int cell) const;
    [[nodiscard]] BoardFeatures of_board(const SolvedPosition& position) const;

    std::vector<Within> within_;  // By index.
    std::vector<int> with_hint_within_;
    Features features_;
};

}  // namespace sweepkit
