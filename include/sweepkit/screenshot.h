// Reading a position from a picture of a game.
#pragma once

#include "sweepkit/formats/screenshots.h"
#include "sweepkit/io.h"
#include "sweepkit/screenshot/screenshot.h"
#include "sweepkit/solve.h"
