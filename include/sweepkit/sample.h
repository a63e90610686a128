// Distributions over random boards, and writing them.
#pragma once

#include "sweepkit/generate.h"
#include "sweepkit/generate/sample.h"
#include "sweepkit/generate/tails.h"
#include "sweepkit/report/results.h"
