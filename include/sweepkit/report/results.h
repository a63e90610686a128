// Solutions and samples as text.
#pragma once

#include <string>
#include <string_view>

#include "sweepkit/generate/sample.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// One line of JSON.
[[nodiscard]] std::string to_json(const Solution& solution);

/// The sample as a `table` with bar charts, as `csv`, or as `json` or `jsonl`, which are one line.
/// Throws Error for another format.
[[nodiscard]] std::string write_sample(const Sample& sample, std::string_view format);

}  // namespace sweepkit
