// The one definition of each field.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generate/percentile.h"
#include "sweepkit/measure.h"
#include "sweepkit/stats.h"

namespace sweepkit {

/// A board with where it came from. What several fields need is worked out once.
struct Subject {
    Board board;
    std::string_view source;
    std::string_view format;
    std::int64_t number = 0;
    Percentiles* percentiles = nullptr;
    int threads = 1;
    std::optional<BbbvParts> known_parts{};

    const BbbvParts& parts() {
        if (!known_parts) known_parts = bbbv_parts(board, threads);
        return *known_parts;
    }
};

struct FieldRule {
    FieldInfo info;
    Value (*of)(Subject& subject);
};

using FieldRules = std::vector<const FieldRule*>;

/// The default fields if none are named. Throws Error for an unknown or repeated name.
FieldRules select_fields(const std::vector<std::string>& names);

Record make_record(const FieldRules& rules, Subject& subject);

}  // namespace sweepkit
