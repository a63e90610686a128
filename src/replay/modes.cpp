#include "replay/modes.h"

#include <array>
#include <vector>

#include "support/digits.h"
#include "support/format.h"
#include "support/lists.h"
#include "support/message.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

constexpr std::array kModeNames{"Classic", "UPK", "Cheat", "Density"};

/// The first row that has a word of a name decides, so an aid goes before a kind of board.
constexpr std::pair<std::string_view, int> kModesByWord[] = {
    {"cheat cheats cheated hint hints hinted assisted aided", kCheatMode},
    {"upk replay replayed", kKnownBoardMode},
    {"ng noguess noguessing guess guessing", kNoGuessMode},
    {"density", kDensityMode},
};
constexpr std::string_view kStandardWords = "classic standard normal default nf fl";

std::vector<std::string> words_in(std::string_view name) {
    std::vector<std::string> words(1);
    for (const char letter : lower_case(name)) {
        if (std::string_view(" \t-_(),;/+").find(letter) == std::string_view::npos) {
            words.back() += letter;
        } else {
            words.emplace_back();
        }
    }
    std::erase(words, "");
    return words;
}

}  // namespace

std::string mode_name(int mode) {
    return mode >= 0 && mode < std::ssize(kModeNames) ? kModeNames[mode]
                                                      : str_format("EVF {}", mode);
}

int mode_named(std::string_view name) {
    const std::vector<std::string> words = words_in(name);
    if (words.size() == 2 && words.front() == "evf")
        return static_cast<int>(
            std::min<std::int64_t>(parse_number(words.back()).value_or(kNoRuleMode), kNoRuleMode));
    for (const auto& row : kModesByWord) {
        if (lists::any_of(words,
                          [&](const std::string& word) { return has_word(row.first, word); }))
            return row.second;
    }
    const auto is_standard = [](const std::string& word) { return has_word(kStandardWords, word); };
    return lists::all_of(words, is_standard) ? 0 : kNoRuleMode;
}

bool lifts_flags(std::string_view program) {
    return lower_case(program).starts_with("llamasweeper");
}

// From 11 on, chords and flags spread. 6 and 7 store the board with the mine that punished a guess.
bool is_playable(const Replay& replay) noexcept {
    const int mode = replay.rules.mode;
    const bool covered = (mode >= 0 && mode <= 10) || mode == kNoRuleMode;
    return covered && replay.rules.cheat.empty() && replay.cell_size > 0;
}

Message unplayable_cause(const Replay& replay) {
    if (replay.cell_size <= 0) return message(Code::kNoCellSize);
    const Rules& rules = replay.rules;
    return rules.cheat.empty() ? message(Code::kModeNotCovered, rules.mode)
                               : message(Code::kCheatNotCovered, rules.cheat);
}

}  // namespace sweepkit
