// Boards and their cells.
#pragma once

#include "sweepkit/board/board.h"
