// What each click of a game cost, in hindsight. docs/efficiency.md has the method.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "sweepkit/replay/replay.h"
#include "sweepkit/support/limits.h"

namespace sweepkit {

/// Why a click cost something. It gets the first that fits.
enum class ClickWaste : std::uint8_t {
    kIdleClick,    ///< It changed nothing, set a wrong flag, or took a right one off.
    kUnusedFlag,   ///< No chord used it.
    kRimCell,      ///< A left click on a cell that an opening would have opened.
    kMissedChord,  ///< A left click on a cell that a chord would have opened.
    kPoorChord,    ///< A chord, or a flag for one, that others would have beaten.
};
inline constexpr std::size_t kClickWastes = 5;

/// Such as `unused-flag`.
[[nodiscard]] constexpr std::string_view name_of(ClickWaste waste) noexcept {
    constexpr std::array<std::string_view, kClickWastes> kNames{
        "idle-click", "unused-flag", "rim-cell", "missed-chord", "poor-chord"};
    return kNames[static_cast<std::size_t>(waste)];
}

struct ClickPrice {
    /// One, plus the fewest clicks after it, less the fewest before. A fatal click has none.
    std::optional<std::int64_t> cost{};
    std::int64_t clicks_left = 0;  ///< The fewest after it, or before a fatal one.
    std::optional<ClickWaste> waste{};
};

/// One for each click. Over a won game the costs add up to its clicks beyond the fewest. The limits
/// are for the whole game, and nothing is returned unless they allow a proof of every price. Throws
/// Error unless the replay is_playable().
[[nodiscard]] std::optional<std::vector<ClickPrice>> prices_by_click(const Replay& replay,
                                                                     const Limits& limits = {});

}  // namespace sweepkit
