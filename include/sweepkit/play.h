// sweepkit's own player, and its win rate on random boards.
#pragma once

#include "sweepkit/generate.h"
#include "sweepkit/play/play.h"
#include "sweepkit/solve.h"
