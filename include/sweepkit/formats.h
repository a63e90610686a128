// Reading and writing boards.
#pragma once

#include "sweepkit/board.h"
#include "sweepkit/formats/boards.h"
#include "sweepkit/io.h"
