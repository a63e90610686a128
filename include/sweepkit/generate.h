// Levels, random boards to order or to fit a position, and puzzles.
#pragma once

#include "sweepkit/board.h"
#include "sweepkit/error.h"
#include "sweepkit/generate/fitting.h"
#include "sweepkit/generate/generate.h"
#include "sweepkit/generate/puzzle.h"
