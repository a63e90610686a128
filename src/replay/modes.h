// The modes of play, by EVF's numbers.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/message.h"
#include "sweepkit/replay/replay.h"

namespace sweepkit {

inline constexpr int kKnownBoardMode = 1;
inline constexpr int kCheatMode = 2;
inline constexpr int kDensityMode = 3;

/// As in version 0.44.
inline constexpr int kLastArbiterWithLeftAfterChord = 44;

/// As RAWVF's `Mode:` has it.
std::string mode_name(int mode);
/// Takes a name in lower case.
std::optional<int> mode_named(std::string_view name);

/// Why the engine cannot play a replay that is not playable.
Message unplayable_cause(const Replay& replay);

}  // namespace sweepkit
