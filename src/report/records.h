// Records of fields as data, for any kind of input.
#pragma once

#include <functional>
#include <span>

#include "report/fields.h"

namespace sweepkit {

using TakeData = std::function<void(Data record)>;

/// Where records go.
struct RecordSink {
    TakeData take;
    /// If `take` only writes to this, with a column for each rule, records may go straight to it.
    DataWriter* writer = nullptr;
    /// Hears how many did.
    std::function<void(std::int64_t)> hear_written{};
};

/// As for_each_record() and its kin, but with these fields.
void for_each_data_record(std::span<const Input> inputs, const FieldRules& rules,
                          const StatsOptions& options, const RecordSink& sink);
void for_each_data_record(std::span<const Board> boards, const FieldRules& rules,
                          const StatsOptions& options, const RecordSink& sink);
void for_each_data_record(std::span<const Replay> replays, const FieldRules& rules,
                          const StatsOptions& options, const RecordSink& sink);

}  // namespace sweepkit
