// A mine counter that is written out near the board: `3/40`, or a number beside a flag or a mine.
#pragma once

#include <vector>

#include "screenshot/grid_scores.h"

namespace sweepkit::screenshot {

enum class CountForm : std::uint8_t { kFraction, kBesideFlag, kBesideMine };

struct WrittenCount {
    int mines;
    CountForm form;
};

/// The numbers of mines that the writing may mean, for a board with so many flags. Only those of
/// the most telling kind of counter are given.
std::vector<WrittenCount> written_mine_counts(const Bitmap& picture, const Grid& grid, int flags);

}  // namespace sweepkit::screenshot
