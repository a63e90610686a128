// Solutions, samples and win rates as text.
#pragma once

#include <string>
#include <string_view>

#include "sweepkit/generate/sample.h"
#include "sweepkit/generate/tails.h"
#include "sweepkit/play/play.h"
#include "sweepkit/screenshot/screenshot.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// One line of JSON.
[[nodiscard]] std::string to_json(const Solution& solution);

/// What was read, as the member `screenshot` of the JSON of `solve` has it.
[[nodiscard]] Data record_of(const Screenshot& screenshot, const SpellOption& spell = {});

/// The sample as a `table` with bar charts, as `csv`, or as `json` or `jsonl`, which are one line.
/// Throws Error for another format.
[[nodiscard]] std::string write_sample(const Sample& sample, std::string_view format);

/// Writes the whole distribution of 3BV.
[[nodiscard]] std::string write_tails(const Tails& tails, std::string_view format);

/// Writes the results of the games that sweepkit has played.
[[nodiscard]] std::string write_play(const PlayResult& result, std::string_view format);

}  // namespace sweepkit
