// A request in words, for messages and headings.
#pragma once

#include <string>

#include "support/message.h"
#include "sweepkit/generate/sample.h"
#include "sweepkit/generate/tails.h"

namespace sweepkit {

/// "16x30, 99 mines"
std::string size_text(const BoardSize& size);

/// "an opening at 8,15"
Message start_message(const Start& start);

/// A message's value for "5", "5 to 9" or "5 or more".
Data range_value(const Range& range);

/// A message's value for "16x30, 99 mines, an opening at 8,15, 3BV 100 to 120".
Data request_parts(const Request& request);
std::string request_text(const Request& request);

/// "1000 boards of seed 7"
std::string boards_text(const Sample& sample);

/// "8 chains of 23166976 steps, seed 7"
std::string chains_text(const Tails& tails);

}  // namespace sweepkit
