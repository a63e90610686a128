// Records of named figures.
#pragma once

#include "sweepkit/error.h"
#include "sweepkit/io.h"
#include "sweepkit/limits.h"
#include "sweepkit/replay.h"
#include "sweepkit/report/stats.h"
