// What a replay stores beside its board and its events, by name. Fields, RAWVF's keys, the recorder
// and the check of a conversion all read this table.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "sweepkit/replay/replay.h"
#include "sweepkit/support/data.h"

namespace sweepkit {

inline constexpr int kFirstLevel = 3;
inline constexpr int kCustomLevel = 6;

struct FactRule {
    std::string_view name;
    /// Null where the replay has none.
    Data (*get)(const Replay& replay);
    /// Returns false for a value that the fact cannot have. Null for a fact that cannot be set.
    bool (*set)(Replay& replay, const Data& value) = nullptr;
    std::string_view rawvf_key{};  ///< Where RAWVF has it as it is.
};

std::span<const FactRule> fact_rules();

/// The stored level, or else that of the board's size.
int level_number(const Replay& replay);

/// Returns a name as the fields have it: nothing for one that is blank.
std::optional<std::string> value_of(const Name& name);
std::optional<std::string> value_of(std::optional<DateTime> time);
inline std::optional<bool> value_of(std::optional<bool> flag) {
    return flag;
}
std::optional<std::string> checksum_text(const Replay& replay);

std::string hex_text(std::string_view bytes);

}  // namespace sweepkit
