// The messages that have a wording in Simplified Chinese.
#pragma once

#include <span>

namespace sweepkit {

/// As a CatalogueRow, with the same values in any order.
struct Translation {
    char code[32];
    char text[192];
};

std::span<const Translation> chinese_catalogue();

}  // namespace sweepkit
