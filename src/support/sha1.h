// SHA-1, by FIPS 180-4. Tatham's game IDs are masked with it. It is no longer fit for security.
#pragma once

#include <string>

namespace sweepkit {

/// Returns the 20 bytes of the digest.
std::string sha1(std::string bytes);

}  // namespace sweepkit
