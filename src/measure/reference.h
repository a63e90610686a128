// The definitions, cell by cell and with no tricks. Tests, fuzzers and benchmarks hold every fast
// path equal to these; the library itself does not link them.
#pragma once

#include "sweepkit/measure/measure.h"

namespace sweepkit::reference {

CellMap<std::int8_t> hints(const Board& board);
CellMap<CellClass> cell_classes(const Board& board);
CellMap<std::uint32_t> opening_labels(const Board& board);
BbbvParts bbbv_parts(const Board& board);
std::int64_t islands(const Board& board);

}  // namespace sweepkit::reference
