// Levels, and random boards to order.
#pragma once

#include "sweepkit/board.h"
#include "sweepkit/error.h"
#include "sweepkit/generate/generate.h"
