// All of sweepkit.
#pragma once

#include "sweepkit/board.h"
#include "sweepkit/clicks.h"
#include "sweepkit/error.h"
#include "sweepkit/formats.h"
#include "sweepkit/game.h"
#include "sweepkit/generate.h"
#include "sweepkit/io.h"
#include "sweepkit/limits.h"
#include "sweepkit/measure.h"
#include "sweepkit/numbers.h"
#include "sweepkit/replay.h"
#include "sweepkit/sample.h"
#include "sweepkit/show.h"
#include "sweepkit/solve.h"
#include "sweepkit/stats.h"
#include "sweepkit/version.h"
