// The results of the searches as text.
#pragma once

#include <string>

#include "report/data_writer.h"
#include "report/run_shapes.h"
#include "report/solution_shapes.h"
#include "sweepkit/report/results.h"

namespace sweepkit {

/// The data of some moves as numbered clicks, several to a line.
std::string plan_lines(const Data& moves);

/// A record for each cell that is not open, or for each step of a solution that is explained. A
/// best move is the only record.
std::string solution_csv(const Solution& solution);

/// The figures of a sample, and its bar charts.
std::string sample_table(const Sample& sample);

std::string play_table(const PlayResult& result);

}  // namespace sweepkit
