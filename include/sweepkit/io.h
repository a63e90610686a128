// Inputs, output files, and the callbacks for output and progress.
#pragma once

#include "sweepkit/formats/find_inputs.h"
#include "sweepkit/io/input.h"
#include "sweepkit/io/output_file.h"
