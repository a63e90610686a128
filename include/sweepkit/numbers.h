// Boards as arrays of numbers.
#pragma once

#include "sweepkit/board.h"
#include "sweepkit/measure/numbers.h"
