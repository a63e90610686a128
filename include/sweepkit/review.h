// The verdict on a recorded game, and its story.
#pragma once

#include "sweepkit/review/reasons.h"
#include "sweepkit/review/review.h"
#include "sweepkit/solve.h"
