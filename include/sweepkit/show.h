// Terminal, SVG and PNG pictures.
#pragma once

#include "sweepkit/board.h"
#include "sweepkit/clicks.h"
#include "sweepkit/render/show.h"
#include "sweepkit/replay.h"
#include "sweepkit/sample.h"
#include "sweepkit/solve.h"
