// sweepkit's own player, its win rate on random boards, and fair modes for a game.
#pragma once

#include "sweepkit/generate.h"
#include "sweepkit/play/guess_rules.h"
#include "sweepkit/play/play.h"
#include "sweepkit/solve.h"
