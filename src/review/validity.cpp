// Whether a ranking site should take a game: the checks against its events, ms-toollib's rules, and
// then the suspicions.
#include <array>

#include "replay/evidence.h"
#include "replay/modes.h"
#include "support/lists.h"
#include "support/message.h"
#include "sweepkit/measure/measure.h"
#include "sweepkit/review/suspicion.h"

namespace sweepkit {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kMetasweeper = "元";
constexpr std::array kMetasweeperVersions{"3.1.9"sv, "3.1.11"sv, "3.2.0"sv, "3.2.1"sv, "3.2.2"sv,
                                          "3.3.1"sv, "3.3.2"sv,  "3.3.3"sv, "3.3.4"sv};
/// The names are those in the EVF that ms-toollib makes of these programs' files.
constexpr std::array kOtherPrograms{"Arbiter"sv, "Viennasweeper"sv, "0.97 beta"sv};
constexpr std::int64_t kLeastEventsForA3bv = 10;

std::optional<ValidityCheck> check_validity_metasweeper(const Replay& replay,
                                                        std::string_view version, bool is_lost) {
    const std::string& checksum = replay.facts.checksum;
    if (checksum.empty() || checksum.find_first_not_of(checksum.front()) == std::string::npos)
        return ValidityCheck{Validity::kInvalid, message(Code::kNoChecksum)};
    if (replay.facts.fair != true)
        return ValidityCheck{Validity::kInvalid, message(Code::kStoredAsUnfair)};
    if (is_lost) return ValidityCheck{Validity::kInvalid, message(Code::kNotWon)};
    const int mode = replay.rules.mode;
    const bool is_later_mode = version != kMetasweeperVersions.front() && (mode == 6 || mode == 10);
    if (mode == 0 || mode == kNoGuessMode || is_later_mode) return std::nullopt;
    return ValidityCheck{Validity::kUndecided, message(Code::kModeNotRanked, mode)};
}

std::optional<ValidityCheck> check_validity_program(const Replay& replay, bool is_lost) {
    const std::string_view program = replay.program.text;
    if (replay.format == "avf" || replay.format == "rmv" ||
        (replay.format == "mvf" && program.ends_with(kOtherPrograms.back())) ||
        lists::count(kOtherPrograms, program) > 0)
        return std::nullopt;
    const std::string_view version =
        program.starts_with(kMetasweeper) ? program.substr(kMetasweeper.size()) : "";
    if (lists::count(kMetasweeperVersions, version) > 0)
        return check_validity_metasweeper(replay, version, is_lost);
    return ValidityCheck{Validity::kInvalid, message(Code::kProgramNotRanked)};
}

}  // namespace

std::string_view name_of(Validity validity) noexcept {
    constexpr std::array kNames{"valid", "invalid", "undecided"};
    return kNames[static_cast<std::size_t>(validity)];
}

ValidityCheck check_validity(const Replay& replay, const std::function<Suspicions()>& find) {
    std::optional<Playback> played;
    if (is_playable(replay)) played.emplace(replay).finish();
    const Evidence evidence(replay, played ? &*played : nullptr);
    if (!evidence.contradictions.empty())
        return {Validity::kInvalid, evidence.contradictions.front()};
    const bool is_lost = played && played->game().status() != GameStatus::kWon;
    if (const std::optional<ValidityCheck> check = check_validity_program(replay, is_lost))
        return *check;

    const std::int64_t board_bbbv = bbbv(replay.board, 1);
    if (std::ssize(replay.events) < kLeastEventsForA3bv * board_bbbv)
        return {Validity::kUndecided,
                message(Code::kTooFewEvents, replay.events.size(), board_bbbv)};
    if (!played) return {Validity::kUndecided, unplayable_cause(replay)};
    if (is_lost) return {Validity::kInvalid, message(Code::kNotWon)};
    if (replay.cut) return {Validity::kUndecided, message(Code::kFileCutShort)};
    const Suspicions suspicions = find ? find() : suspicions_of(replay);
    if (!suspicions.entries.empty())
        return {Validity::kUndecided, suspicions.entries.front().message};
    if (!suspicions.is_complete) return {Validity::kUndecided, message(Code::kTooHardToCheck)};
    return {Validity::kValid, message(Code::kAllChecksPassed)};
}

}  // namespace sweepkit
