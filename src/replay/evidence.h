// What a replay stores, held against what its events show.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sweepkit/replay/replay.h"
#include "sweepkit/support/message.h"

namespace sweepkit {

struct Evidence {
    /// The playback has been played to its end. It is null for a replay that is not playable.
    Evidence(const Replay& replay, const Playback* played);

    std::int64_t events_time_ms = 0;
    bool clock_steps_back = false;
    bool stored_time_differs = false;
    /// Whether the game's time is the file's own word, and the events deny it.
    bool time_is_false = false;
    std::vector<Message> contradictions;
};

/// When the first cell opens, and how many events that takes. Nothing if none opens.
struct FirstOpening {
    std::int32_t time_ms;
    std::size_t events;
};
std::optional<FirstOpening> first_opening(const Replay& replay);

}  // namespace sweepkit
