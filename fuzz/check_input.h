// What must hold for any bytes at all. The fuzzers search for inputs that break it, and the tests
// keep those that once did.
#pragma once

#include <string>
#include <string_view>

namespace sweepkit::fuzz {

/// Reads the bytes as `format`, or by detection if that is empty. Throws std::logic_error for a
/// broken promise.
void check_input(std::string_view bytes, std::string_view format);

void require(bool holds, const std::string& promise);

}  // namespace sweepkit::fuzz
