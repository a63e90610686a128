// The fields of each board as a command's records.
#pragma once

#include "api/call.h"
#include "sweepkit/report/stats.h"

namespace sweepkit::api {

/// Reads `fields`, `format` and `threads`, and the limits if a field searches.
void give_fields(Call& call, Report report, bool events = false);

}  // namespace sweepkit::api
