// Every message of the catalogue, in Simplified Chinese.
#pragma once

#include <span>
#include <string_view>

namespace sweepkit {

/// A translation has the values of its CatalogueRow, in any order, and no way on.
struct Translation {
    char code[32];
    char text[192];
};

std::span<const Translation> chinese_catalogue();

/// Translates the name of a level or a difficulty. Any other text stays as it is.
std::string_view chinese_name(std::string_view name);

}  // namespace sweepkit
