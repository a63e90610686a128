// The best move, and the games that sweepkit has played, as data and as text.
#pragma once

#include <string>

#include "sweepkit/play/play.h"
#include "sweepkit/support/data.h"

namespace sweepkit {

Data::Object data_of(const BestMove& move);
Data::Object data_of(const PlayResult& result);

std::string play_table(const PlayResult& result);

}  // namespace sweepkit
