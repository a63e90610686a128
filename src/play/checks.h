// The checks that the player, the environment and the labelled positions share.
#pragma once

#include <cstdint>
#include <utility>

#include "support/message.h"
#include "sweepkit/generate/generate.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// Throws Error for a request that no board meets, or whose boards are too large to solve.
inline void check_playable(const Request& request) {
    generate(request, {.count = 0}, {});
    (void)Position(request.size.rows, request.size.cols, request.size.mines);
}

inline void check_array_length(const char* name, std::size_t size, std::int64_t due) {
    if (std::cmp_not_equal(size, due)) throw Error(message(Code::kArrayLength, name, size, due));
}

}  // namespace sweepkit
