// Names, in whatever encoding a game wrote them.
#pragma once

#include <string_view>

#include "sweepkit/replay/replay.h"

namespace sweepkit {

/// Tries UTF-8, and then as name_in_code_page() does.
Name guess_name(std::string_view raw);

/// Tries GBK, and then Windows-1252.
Name name_in_code_page(std::string_view raw);

}  // namespace sweepkit
