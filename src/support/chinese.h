// Every message of the catalogue, in Simplified Chinese.
#pragma once

#include <span>

namespace sweepkit {

/// A translation has the values of its CatalogueRow, in any order, and no way on.
struct Translation {
    char code[32];
    char text[192];
};

std::span<const Translation> chinese_catalogue();

}  // namespace sweepkit
