// The table of commands, for front ends.
#pragma once

#include "sweepkit/api/commands.h"
#include "sweepkit/api/front_end.h"
#include "sweepkit/report/json.h"
