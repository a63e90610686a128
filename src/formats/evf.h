// What the reader and the writer of EVF share.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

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
inline constexpr int kSmallestCell = 5;

// What the format has no place for follows the name of the program that transcoded the game.
inline constexpr std::string_view kLocalTimeMark = "; local time";
inline constexpr std::string_view kNameBytesMark = "; name bytes ";

/// By code, from 1.
inline constexpr std::array kKinds{
    EventKind::kMove,          EventKind::kLeftPress,    EventKind::kLeftRelease,
    EventKind::kRightPress,    EventKind::kRightRelease, EventKind::kMiddlePress,
    EventKind::kMiddleRelease, EventKind::kEarlyFlag,    EventKind::kBothPressed,
};

std::string write_game(const Replay& replay, const WriteContext& context);
std::string write_run_of_one(const Replay& replay, const WriteContext& context);

/// An EVFS, which holds the games of one player and one program in rising time. They are held until
/// the end, as they may come in any order.
class RunWriter {
  public:
    /// Refuses the game of another player or program, unless it is in one run with the last
    /// already.
    void add(const Replay& replay, bool is_of_same_run, const WriteContext& context);
    /// Empty if there are no games.
    std::string finish();

  private:
    std::string player_;
    std::string program_;
    std::vector<std::pair<std::int64_t, std::string>> games_;  // With their starts.
};

}  // namespace sweepkit::evf
