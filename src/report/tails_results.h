// The whole distribution of the 3BV as data.
#pragma once

#include "sweepkit/generate/tails.h"
#include "sweepkit/support/data.h"

namespace sweepkit {

Data data_of(const Tails& tails);

}  // namespace sweepkit
