// The players' figures, from a game and its clock.
#pragma once

#include <cstdint>

#include "sweepkit/replay/replay.h"

namespace sweepkit {

Figures figures_of(const Game& game, std::int64_t time_ms, double path);

/// The figures below are as ms-toollib defines them.
std::optional<double> toollib_rqp(const Figures& figures);
std::optional<double> toollib_stnb(const Figures& figures, const Board& board);

}  // namespace sweepkit
