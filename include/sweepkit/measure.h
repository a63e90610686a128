// Hints, 3BV, openings and islands.
#pragma once

#include "sweepkit/board.h"
#include "sweepkit/measure/measure.h"
