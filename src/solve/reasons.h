// Deductions in words.
#pragma once

#include <span>
#include <vector>

#include "solve/constraints.h"
#include "solve/inference.h"

namespace sweepkit {

/// In percent, to a tenth. Rounding never makes a chance look certain.
double rounded_percent(double chance);

/// The solution is of the position in which the steps were found.
std::vector<Deduction> worded(std::span<const Inference> steps, const Solution& solution,
                              const Constraints& constraints, Language language);

/// For messages. A cell is text such as `(3,5)`. A long list is cut short, with the number of the
/// rest.
Data cell_value(Cell cell);
Data cells_value(std::span<const Cell> cells);

}  // namespace sweepkit
