// Records of fields as data, for any kind of input.
#pragma once

#include <functional>
#include <span>

#include "report/fields.h"

namespace sweepkit {

using TakeData = std::function<void(Data record)>;

/// As for_each_record() and its kin, but with these fields.
void for_each_data_record(std::span<const Input> inputs, const FieldRules& rules,
                          const StatsOptions& options, const TakeData& take);
void for_each_data_record(std::span<const Board> boards, const FieldRules& rules,
                          const StatsOptions& options, const TakeData& take);
void for_each_data_record(std::span<const Replay> replays, const FieldRules& rules,
                          const StatsOptions& options, const TakeData& take);

}  // namespace sweepkit
