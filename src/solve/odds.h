// Each box's chance of a mine, over all the layouts with the right number of mines.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solve/regions.h"
#include "solve/scaled_double.h"

namespace sweepkit {

/// A chance is 0 or 1 only where that is certain.
struct Odds {
    std::vector<double> boxes;
    double elsewhere = 0;  ///< For the unknown cells that no clue touches.
    // Only exact_odds() gives these.
    std::vector<double> one_of_two{};  ///< By box: that two given cells have one mine between them.
    ScaledDouble layouts{};

    [[nodiscard]] double of(int box) const { return box == Boxes::kNone ? elsewhere : boxes[box]; }
};

inline bool is_certain(double chance) {
    return chance == 0 || chance == 1;
}

/// For `mines` among `cells` unknown cells, those of the boxes included. Returns nothing if no
/// layout has that many. Throws TooHard.
std::optional<Odds> exact_odds(const Regions& regions, int cells, std::int64_t mines,
                               Budget& budget);

/// Finds the odds too, but any chance that is not certain may be given as a half, which is often
/// far quicker.
std::optional<Odds> find_certainties(const Regions& regions, int cells, std::int64_t mines,
                                     Budget& budget);

/// What holds whatever the number of mines. Any other chance is given as a half.
Odds certainties_of_hints(const Regions& regions);

}  // namespace sweepkit
