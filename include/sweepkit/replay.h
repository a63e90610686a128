// Reading, writing, recording and playing back replays.
#pragma once

#include "sweepkit/formats.h"
#include "sweepkit/formats/replays.h"
#include "sweepkit/game.h"
#include "sweepkit/replay/recorder.h"
#include "sweepkit/replay/replay.h"
