// A request in words, for messages and headings.
#pragma once

#include <string>

#include "sweepkit/generate/sample.h"

namespace sweepkit {

/// "16x30, 99 mines"
std::string size_text(const BoardSize& size);

/// "5", "5 to 9" or "5 or more"
std::string range_text(const Range& range);

/// "16x30, 99 mines, an opening at 8,15, 3BV 100 to 120"
std::string request_text(const Request& request);

/// "1000 boards of seed 7"
std::string boards_text(const Sample& sample);

}  // namespace sweepkit
