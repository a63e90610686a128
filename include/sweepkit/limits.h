// The time and memory that a search may spend.
#pragma once

#include "sweepkit/io.h"
#include "sweepkit/support/limits.h"
