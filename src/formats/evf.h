// What the reader and the writer of EVF share.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "formats/format_writer.h"
#include "sweepkit/replay/replay.h"

namespace sweepkit::evf {

inline constexpr int kWonBit = 0x80;
inline constexpr int kOfficialBit = 0x40;
inline constexpr int kFairBit = 0x20;
inline constexpr int kNoFlagBit = 0x10;
inline constexpr int kTranscodedBit = 0x08;
/// The specification has it set for "disabled", but every writer and reader has it the other way.
inline constexpr int kQuestionMarksBit = 0x80;
inline constexpr int kConfinedBit = 0x40;
inline constexpr int kRestartBit = 0x20;
inline constexpr int kPauseCode = 255;

/// By code, from 1.
inline constexpr std::array kKinds{
    EventKind::kMove,          EventKind::kLeftPress,    EventKind::kLeftRelease,
    EventKind::kRightPress,    EventKind::kRightRelease, EventKind::kMiddlePress,
    EventKind::kMiddleRelease, EventKind::kEarlyFlag,    EventKind::kBothPressed,
};

std::string write_game(const Replay& replay, const WriteContext& context);
/// The next unit of an EVFS, after its header if it is the first.
std::string write_unit(const Replay& replay, const WriteContext& context);

}  // namespace sweepkit::evf
