// Records of fields as data, for any kind of input.
#pragma once

#include <functional>
#include <span>

#include "report/fields.h"

namespace sweepkit {

/// Where records go.
struct RecordSink {
    TakeRecord take;
    /// If `take` only writes to this, with a column for each rule, records may go straight to it.
    DataWriter* writer = nullptr;
    /// Hears how many did.
    std::function<void(std::int64_t)> hear_written{};
};

/// The functions below do the work of for_each_record(), with the fields chosen already.
void make_records(std::span<const Input> inputs, const FieldRules& rules,
                  const StatsOptions& options, const RecordSink& sink);
void make_records(std::span<const Board> boards, const FieldRules& rules,
                  const StatsOptions& options, const RecordSink& sink);
void make_records(std::span<const Position> positions, const FieldRules& rules,
                  const StatsOptions& options, const RecordSink& sink);
void make_records(std::span<const Replay> replays, const FieldRules& rules,
                  const StatsOptions& options, const RecordSink& sink);

}  // namespace sweepkit
