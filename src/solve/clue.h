// What one hint says about the cells that are still unknown.
#pragma once

#include "support/few.h"

namespace sweepkit {

struct Clue {
    int site;   ///< The hint's own.
    int mines;  ///< Among the cells.
    Few<int, 8> cells;
};

}  // namespace sweepkit
