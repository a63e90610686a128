// Reading, writing, recording and playing back replays, and whether to believe them.
#pragma once

#include "sweepkit/formats.h"
#include "sweepkit/formats/replays.h"
#include "sweepkit/game.h"
#include "sweepkit/replay/fingerprints.h"
#include "sweepkit/replay/recorder.h"
#include "sweepkit/replay/replay.h"
#include "sweepkit/review/suspicion.h"
