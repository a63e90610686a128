// The fewest clicks and the ZiNi family, and links to a plan.
#pragma once

#include "sweepkit/board.h"
#include "sweepkit/clicks/clicks.h"
#include "sweepkit/clicks/prices.h"
#include "sweepkit/formats/plan_link.h"
#include "sweepkit/game.h"
#include "sweepkit/limits.h"
#include "sweepkit/replay.h"
