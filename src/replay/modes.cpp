#include "replay/modes.h"

#include <array>

#include "support/digits.h"
#include "support/format.h"
#include "support/message.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

constexpr std::array kNames{"Classic", "UPK", "Cheat", "Density"};
constexpr int kNoRuleMode = 65535;

}  // namespace

std::string mode_name(int mode) {
    return mode >= 0 && mode < std::ssize(kNames) ? kNames[mode] : str_format("EVF {}", mode);
}

std::optional<int> mode_named(std::string_view name) {
    for (int mode = 0; mode < std::ssize(kNames); ++mode) {
        if (name == lower_case(kNames[mode])) return mode;
    }
    const auto number = name.starts_with("evf ") ? parse_number(name.substr(4)) : std::nullopt;
    if (!number || *number < 0 || *number > kNoRuleMode) return std::nullopt;
    return static_cast<int>(*number);
}

// In 6 and 7 a guess loses even on a safe cell, and from 11 on chords and flags spread.
bool is_playable(const Replay& replay) noexcept {
    const int mode = replay.rules.mode;
    const bool covered = (mode >= 0 && mode <= 10 && mode != 6 && mode != 7) || mode == kNoRuleMode;
    return covered && replay.rules.cheat.empty() && replay.cell_size > 0;
}

Message unplayable_cause(const Replay& replay) {
    if (replay.cell_size <= 0) return message("no-cell-size");
    const Rules& rules = replay.rules;
    return rules.cheat.empty() ? message("mode-not-covered", rules.mode)
                               : message("cheat-not-covered", rules.cheat);
}

}  // namespace sweepkit
