// Keeps a command's output from destroying what it reads.
#pragma once

#include <string>

#include "sweepkit/api/front_end.h"

namespace sweepkit::api {

/// Throws WrongCall if the file at `output` is one of the inputs under any name, or holds one, and
/// to replace it would lose something. `converted_to` is the format, if the inputs are converted.
void refuse_output_over_input(const Inputs& inputs, const std::string& output,
                              const std::string& converted_to);

}  // namespace sweepkit::api
