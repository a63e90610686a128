// The wording of faults that several readers meet.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "support/format.h"

namespace sweepkit {

inline std::string row_length_cause(std::int64_t cells, std::int64_t due) {
    return "the row has " + count_of(cells, "cell") + ", expected " + std::to_string(due);
}

inline std::string long_row_cause(std::int64_t due) {
    return "the row is too long, expected " + count_of(due, "cell");
}

inline std::string missing_row_cause(std::int64_t rows, std::int64_t due) {
    return "a row is missing: the board ends after " + count_of(rows, "row") + ", expected " +
           std::to_string(due);
}

inline std::string extra_row_cause(std::int64_t due) {
    return "an extra row, expected the board to end after " + count_of(due, "row");
}

inline std::string too_many_columns_cause() {
    return "the row is past the limit of 2^24 (16777216) columns";
}

}  // namespace sweepkit
