// Reading and solving positions, and writing their solutions.
#pragma once

#include "sweepkit/board.h"
#include "sweepkit/error.h"
#include "sweepkit/formats/positions.h"
#include "sweepkit/game.h"
#include "sweepkit/limits.h"
#include "sweepkit/replay.h"
#include "sweepkit/report/results.h"
#include "sweepkit/solve/difficulty.h"
#include "sweepkit/solve/solve.h"
