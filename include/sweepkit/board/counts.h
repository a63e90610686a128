// What measuring a board gives.
#pragma once

#include <cstdint>

namespace sweepkit {

/// What hints() gives for a mine.
inline constexpr std::int8_t kMineHint = -1;

/// The two kinds of left click that clear a board.
struct BbbvParts {
    std::int64_t openings = 0;      ///< Groups of zeros, joined by side or corner.
    std::int64_t lone_numbers = 0;  ///< Numbers that touch no zero.

    [[nodiscard]] std::int64_t bbbv() const noexcept { return openings + lone_numbers; }

    friend bool operator==(const BbbvParts&, const BbbvParts&) = default;
};

}  // namespace sweepkit
