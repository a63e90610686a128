// What one hint says about the cells that are still unknown.
#pragma once

#include "support/inplace_vector.h"

namespace sweepkit {

struct Clue {
    int index;  ///< The index of the hint's cell.
    int mines;  ///< Among the cells.
    InplaceVector<int, 8> cells;
};

}  // namespace sweepkit
