// What sweepkit throws.
#pragma once

#include "sweepkit/support/error.h"
