// The modes of play, by EVF's numbers.
#pragma once

#include <string>
#include <string_view>

#include "support/message.h"
#include "sweepkit/replay/replay.h"

namespace sweepkit {

inline constexpr int kKnownBoardMode = 1;
inline constexpr int kCheatMode = 2;
inline constexpr int kDensityMode = 3;
inline constexpr int kOpeningMode = 4;
inline constexpr int kNoGuessMode = 5;
inline constexpr int kNoRuleMode = 65535;

/// Arbiter 0.44 is the last version that counts a left click after a chord.
inline constexpr int kLastArbiterWithLeftAfterChord = 44;

/// In these modes the mines move to make a guess safe, so that luck tells nothing.
constexpr bool forgives_guesses(int mode) {
    return mode >= 7 && mode <= 10;
}

/// Returns the name that RAWVF's `Mode:` has.
std::string mode_name(int mode);
/// A name that is not known is kNoRuleMode, and never the standard game.
int mode_named(std::string_view name);

/// Whether the program of this name has Rules::openings_lift_flags.
bool lifts_flags(std::string_view program);

/// Why the engine cannot play a replay that is not playable.
Message unplayable_cause(const Replay& replay);

}  // namespace sweepkit
