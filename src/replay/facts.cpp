#include "replay/facts.h"

#include "replay/dates.h"
#include "replay/modes.h"
#include "replay/ranked_levels.h"
#include "support/format.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

bool assign(Name& name, const Data& value) {
    const auto* const text = value.get_if<std::string>();
    if (text == nullptr ? !value.is_null() : !is_utf8(*text)) return false;
    name = text != nullptr ? Name{*text, *text} : Name();
    return true;
}

bool assign(std::optional<DateTime>& time, const Data& value) {
    const auto* const text = value.get_if<std::string>();
    const std::optional<DateTime> parsed = text != nullptr ? parse_date_time(*text) : std::nullopt;
    if (!parsed && !value.is_null()) return false;
    time = parsed;
    return true;
}

bool assign(std::optional<bool>& flag, const Data& value) {
    const bool* const given = value.get_if<bool>();
    if (given == nullptr && !value.is_null()) return false;
    flag = given != nullptr ? std::optional(*given) : std::nullopt;
    return true;
}

template <auto kMember>
constexpr FactRule of_replay(std::string_view name) {
    return {name, [](const Replay& replay) { return Data(value_of(replay.*kMember)); },
            [](Replay& replay, const Data& value) { return assign(replay.*kMember, value); }};
}

template <auto kMember>
constexpr FactRule of_facts(std::string_view name, std::string_view rawvf_key) {
    return {name, [](const Replay& replay) { return Data(value_of(replay.facts.*kMember)); },
            [](Replay& replay, const Data& value) { return assign(replay.facts.*kMember, value); },
            rawvf_key};
}

bool set_mode(Replay& replay, const Data& value) {
    const auto* const mode = value.get_if<std::int64_t>();
    if (mode == nullptr || *mode < 0 || *mode > kNoRuleMode) return false;
    replay.rules.mode = static_cast<int>(*mode);
    return true;
}

Data unless_empty(const std::string& text) {
    return text.empty() ? Data() : Data(text);
}

constexpr FactRule kFacts[] = {
    of_replay<&Replay::player>("player"),
    of_replay<&Replay::program>("program"),
    {"mode", [](const Replay& replay) { return Data(replay.rules.mode); }, set_mode},
    {"mode_name", [](const Replay& replay) { return unless_empty(replay.facts.mode_name); }},
    {"level", [](const Replay& replay) { return Data(level_number(replay)); }},
    of_facts<&Facts::start_time>("start_time", "Timestamp"),
    of_facts<&Facts::end_time>("end_time", "EndTimestamp"),
    {"timestamp", [](const Replay& replay) { return unless_empty(replay.facts.unread_timestamp); }},
    of_facts<&Facts::country>("country", "Country"),
    of_facts<&Facts::race_id>("race_id", "RaceID"),
    of_facts<&Facts::unique_id>("unique_id", "UniqueID"),
    of_facts<&Facts::device_id>("device_id", "DeviceID"),
    of_facts<&Facts::fair>("fair", "Fair"),
    of_facts<&Facts::official>("official", "Official"),
    of_facts<&Facts::pointer_confined>("pointer_confined", "PointerConfined"),
    of_facts<&Facts::restarts_on_loss>("restarts_on_loss", "RestartsOnLoss"),
    {"checksum", [](const Replay& replay) { return Data(checksum_text(replay)); }},
};

}  // namespace

std::span<const FactRule> fact_rules() {
    return kFacts;
}

int level_number(const Replay& replay) {
    const RankedLevel* const ranked = ranked_level_of(replay.board);
    return replay.facts.level.value_or(
        ranked != nullptr ? kFirstLevel + static_cast<int>(ranked - kRankedLevels.data())
                          : kCustomLevel);
}

std::optional<std::string> value_of(const Name& name) {
    const std::string_view text = trimmed(name.text);
    return text.empty() ? std::nullopt : std::optional<std::string>(text);
}

std::optional<std::string> value_of(std::optional<DateTime> time) {
    return time ? std::optional(iso_text(*time)) : std::nullopt;
}

std::optional<std::string> checksum_text(const Replay& replay) {
    return value_of(Name{hex_text(replay.facts.checksum)});
}

std::string hex_text(std::string_view bytes) {
    std::string text;
    for (const unsigned char byte : bytes) text += str_format("{:02x}", byte);
    return text;
}

}  // namespace sweepkit
