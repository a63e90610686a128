// The version, and the instruction set in use.
#pragma once

#include "sweepkit/simd/targets.h"
#include "sweepkit/support/version.h"
