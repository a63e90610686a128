// The number of mines of a board in a picture, and how far it can be relied on.
#pragma once

#include <optional>

#include "screenshot/find_board.h"
#include "screenshot/letters.h"
#include "sweepkit/screenshot/screenshot.h"

namespace sweepkit::screenshot {

struct MineCount {
    std::int64_t mines = 0;
    MineCountSource source = MineCountSource::kNone;
    bool is_assumed = false;  ///< The picture allows another.
};

/// The likeliest count that some layout of the position has.
std::optional<MineCount> count_mines(const Bitmap& picture, const Grid& grid,
                                     const Reading& reading, const Position& position);

}  // namespace sweepkit::screenshot
