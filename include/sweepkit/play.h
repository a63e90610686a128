// sweepkit's own player, its win rate on random boards, fair modes, and games to learn from.
#pragma once

#include "sweepkit/generate.h"
#include "sweepkit/play/dataset.h"
#include "sweepkit/play/environment.h"
#include "sweepkit/play/guess_rules.h"
#include "sweepkit/play/play.h"
#include "sweepkit/solve.h"
