// Moves mines until a board needs no guess. Seeds are promised for good, so neither the steps nor
// the order of the choices may ever change. repair.cpp has them.
#pragma once

#include <optional>

#include "generate/recipe.h"
#include "solve/deducer.h"

namespace sweepkit {

/// `random` goes on from laying the board. Returns nothing if the board does not come to where the
/// rules of that grade clear it.
std::optional<Board> repair(const Board& board, const Recipe& recipe, Difficulty rules,
                            RandomState& random, Deducer& deducer, Budget& budget);

}  // namespace sweepkit
