// Moves mines at random, more readily towards a request than away, until a board meets it. Seeds
// are promised for good, so no step may ever change. walk.cpp has them.
#pragma once

#include <functional>
#include <optional>

#include "generate/recipe.h"
#include "solve/deducer.h"

namespace sweepkit {

inline constexpr std::int64_t kMaxWalkCells = 1 << 16;

/// `random` goes on from laying the board, and `deducer` is there for a no-guess request. Returns
/// nothing if the steps run out before a board passes `meets`. Throws Cancelled.
std::optional<Board> walk(const Board& board, const Request& request, const Recipe& recipe,
                          RandomState& random, Deducer* deducer, Budget& budget,
                          const std::function<bool(const Board&)>& meets);

}  // namespace sweepkit
