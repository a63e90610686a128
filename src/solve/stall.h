// Finds the moment at which a game needs a pattern.
#pragma once

#include <optional>

#include "solve/deducer.h"

namespace sweepkit {

/// Plays a board from its start without guessing, and takes any other step rather than one of the
/// pattern. It stops where that is the only easiest way on, and returns such a step, which for the
/// mine count has no hints or cells. It returns nothing if the game ends or needs a guess first.
std::optional<Inference> play_until_needed(Pattern pattern, const Board& board, Deducer& deducer,
                                           Budget& budget);

}  // namespace sweepkit
