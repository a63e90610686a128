// Data as JSON, and back.
#pragma once

#include <string>
#include <string_view>

#include "sweepkit/support/data.h"

namespace sweepkit {

/// One line. A number that is not finite becomes null.
[[nodiscard]] std::string json_text(const Data& data);

/// A whole number from 2^63 to 2^64 - 1 becomes a seed. Throws Error for what is not JSON, or nests
/// more than 32 deep.
[[nodiscard]] Data parse_json(std::string_view text);

}  // namespace sweepkit
