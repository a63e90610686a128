// What small squares of a picture show: a digit, a flag, a mine, or nothing.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "sweepkit/io/bitmap.h"

namespace sweepkit::screenshot {

/// The side of a square, in pixels.
inline constexpr int kSymbolSide = 24;

/// `_` is nothing, `X` a cross, `Q` a question mark, and `a` any other writing or picture.
inline constexpr std::string_view kSymbols = "_12345678F*XQ09/a";

/// The colours along a square's sides, which show its tile whatever is on it.
using Rim = std::array<std::uint8_t, 4 * 7 * Bitmap::kChannels>;

/// Squares that look alike.
struct SymbolGroup {
    std::vector<int> members;  ///< Counted row by row.
    std::array<float, kSymbols.size()> chances{};
    // The next two members describe the group's first cell.
    Rim rim{};
    std::array<float, Bitmap::kChannels> colour{};  ///< The mean of its middle.

    [[nodiscard]] float chance_of(char symbol) const { return chances[kSymbols.find(symbol)]; }
};

/// The picture is whole squares. A group is named by its mean, which has less noise than a member.
std::vector<SymbolGroup> read_symbols(const Bitmap& squares);

}  // namespace sweepkit::screenshot
