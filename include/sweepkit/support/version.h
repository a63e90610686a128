// Which sweepkit this is.
#pragma once

#include <string_view>

namespace sweepkit {

/// "MAJOR.MINOR.PATCH".
[[nodiscard]] std::string_view version() noexcept;

}  // namespace sweepkit
