// Colour in the terminal, from the palette of 256. Each cell sets its background too, so any theme
// will do.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "support/format.h"

namespace sweepkit {

inline constexpr std::array<int, 9> kTerminalHints{241, 21, 28, 160, 18, 88, 30, 16, 241};
inline constexpr int kTerminalWhite = 231;
inline constexpr int kTerminalGrey = 250;
inline constexpr int kTerminalBlack = 16;
inline constexpr int kTerminalSafe = 25;

struct TerminalColours {
    bool colour;

    [[nodiscard]] std::string paint(const std::string& text, bool bold, int ink, int paper) const {
        if (!colour) return text;
        return str_format("\x1b[{};38;5;{};48;5;{}m{}", bold ? 1 : 22, ink, paper, text);
    }
    [[nodiscard]] std::string_view reset() const { return colour ? "\x1b[0m" : ""; }
};

}  // namespace sweepkit
