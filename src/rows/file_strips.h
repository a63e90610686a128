// Reads and counts the rows of a large file on several threads.
#pragma once

#include <cstdint>

#include "io/source.h"
#include "measure/strip.h"
#include "simd/kernels.h"

namespace sweepkit {

/// Rows that are all one length, so that each one's offset is known without reading the others.
struct FileRows {
    const Source& source;
    std::int64_t offset;
    RowPattern pattern;
};

/// Appends up to `most` rows to `strip`, stopping before the first that does not match, and returns
/// how many. The last of them is left in `last_row`. Where threads would not pay it takes none.
std::int64_t count_file_strips(const FileRows& file, std::int64_t most, int threads, Strip& strip,
                               Word* last_row);

}  // namespace sweepkit
