// A zip archive as a folder of inputs.
#pragma once

#include <vector>

#include "sweepkit/io/input.h"
#include "sweepkit/support/message.h"

namespace sweepkit {

/// By its name first, so that no other file is opened to find out.
bool is_archive(const Input& input);

/// Lists an archive's files, and those of the archives in it, in sorted order. Each is unpacked
/// when it is read. Throws Error for a damaged or empty archive, and for one that is past a limit.
std::vector<Input> inputs_in_archive(const Input& archive, const std::string& name_encoding);

/// An input whose reading throws this fault, so that it is reported in its turn.
Input failing_input(const std::string& name, const Message& cause);

}  // namespace sweepkit
