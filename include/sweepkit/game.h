// The game engine.
#pragma once

#include "sweepkit/board.h"
#include "sweepkit/game/game.h"
#include "sweepkit/measure.h"
