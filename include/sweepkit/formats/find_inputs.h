// From a path or a link to its inputs.
#pragma once

#include <string>
#include <vector>

#include "sweepkit/io/input.h"

namespace sweepkit {

/// The inputs that a command-line argument stands for: `-` for standard input, a board link, a
/// file, or the files in and below a folder, in sorted order and less those whose names begin with
/// a dot. Whatever cannot be read becomes an input that throws when it is read. `name_encoding` is
/// that of the names in an archive that does not state it.
[[nodiscard]] std::vector<Input> find_inputs(const std::string& argument,
                                             const std::string& name_encoding = {});

}  // namespace sweepkit
