// What the look of a group of cells says of their letter, before the rules of the game are weighed.
#pragma once

#include <string_view>
#include <vector>

#include "screenshot/find_board.h"
#include "screenshot/letters.h"
#include "screenshot/symbols.h"

namespace sweepkit::screenshot {

/// Below these log odds of being covered, a tile is plainly an open one.
inline constexpr float kPlainlyOpen = -3;

/// Cells that look alike, and so get one letter.
struct LetteredGroup {
    const SymbolGroup* look;
    bool prints_zeros;
    std::vector<Cell> cells{};
    float covered = 0;  ///< The log odds that its tile is a covered one.
    char letter = '?';

    /// Whether the skin draws nothing on a cell with that letter.
    [[nodiscard]] bool is_blank(char some) const {
        return some == '?' || (some == '0' && !prints_zeros);
    }
    /// The chance of a letter by the symbol alone, whatever the tile under it.
    [[nodiscard]] float chance_of_look(char some) const;
    /// Minus the logarithm of a letter's chance, by both the symbol and the tile.
    [[nodiscard]] float cost_of(char some) const;
    [[nodiscard]] Trust trust_in_look() const;
    /// Whether the cells are covered, whatever is drawn on them. In a game that is still on, a
    /// doubt about that drawing bears only on the number of flags.
    [[nodiscard]] bool is_surely_covered(std::string_view rivals, Trust trust) const;
};

/// The chance that a group shows something that is in no game that the reader knows.
float chance_of_other(const SymbolGroup& look, bool prints_zeros);

/// Whether the skin writes a 0 for a zero. Where blank tiles are of both kinds, the open ones are
/// the zeros, and what looks like a 0 is something else.
bool prints_zeros(const FoundBoard& board, const std::vector<SymbolGroup>& looks,
                  const CellMap<Trust>& sight);

}  // namespace sweepkit::screenshot
