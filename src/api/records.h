// The records of fields that `stats`, `clicks` and `summary` are made of.
#pragma once

#include "api/call.h"
#include "report/records.h"

namespace sweepkit::api {

/// Hands over a record of these fields for each board of the inputs. It sets the threads, the
/// limits and the callbacks of the options. `writer` is as in RecordSink.
void take_records(Call& call, const FieldRules& rules, StatsOptions options, const TakeRecord& take,
                  DataWriter* writer = nullptr);

/// Gives the records of `fields`, in the order of the field `sort` if there is one.
void give_fields(Call& call, StatsOptions options, const std::string& sort = {},
                 bool reverse = false);

}  // namespace sweepkit::api
