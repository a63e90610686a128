// The results of the searches as data.
#pragma once

#include <array>
#include <span>
#include <string>

#include "report/data_writer.h"
#include "sweepkit/clicks/clicks.h"
#include "sweepkit/report/results.h"

namespace sweepkit {

Data data_of(Cell cell);
Data data_of(const std::vector<Cell>& cells);
Data data_of(const std::vector<Deduction>& steps);
/// Objects of `action`, `row` and `col`.
Data data_of(std::span<const Move> moves);
Data data_of(const Solution& solution);
Data data_of(const Sample& sample);

/// The data of some moves as numbered clicks, several to a line.
std::string plan_lines(const Data& moves);

/// A record for each cell that is not open, or if it is explained, for each step. With its best
/// move, that is the only record.
std::string solution_csv(const Solution& solution);

/// The figures of a sample, and its bar charts.
std::string sample_table(const Sample& sample);

inline constexpr std::array kSamplePercents{0.01, 0.1,  1.0,  5.0,  25.0, 50.0,
                                            75.0, 95.0, 99.0, 99.9, 99.99};

}  // namespace sweepkit
