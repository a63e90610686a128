// What the mouse does over a board.
#pragma once

#include <cstdint>

namespace sweepkit {

enum class EventKind : std::uint8_t {
    kMove,
    kLeftPress,
    kLeftRelease,
    kRightPress,
    kRightRelease,
    kMiddlePress,
    kMiddleRelease,
    kShiftLeftPress,
    kBothPressed,  ///< The second of left and right went down.
    kEarlyFlag,    ///< A flag that was placed before the recording began.
    kToggleQuestionMarks,
};

struct Event {
    std::int32_t time_ms = 0;  ///< From the start of the game, and so negative before it.
    EventKind kind = EventKind::kMove;
    /// In pixels from the board's top left corner. It may be off the board.
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend bool operator==(const Event&, const Event&) = default;
};

}  // namespace sweepkit
