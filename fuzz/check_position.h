// What must hold for any bytes that are read as a position.
#pragma once

#include <string_view>

namespace sweepkit::fuzz {

/// Throws std::logic_error for a broken promise.
void check_position(std::string_view bytes);

}  // namespace sweepkit::fuzz
