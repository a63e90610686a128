// What RMV has that no Replay holds.
#pragma once

#include <cstddef>
#include <functional>

#include "formats/byte_reader.h"
#include "sweepkit/replay/replay.h"

namespace sweepkit {

/// Hears of each cell that the game itself opened, and how many events came before that.
using HearOpened = std::function<void(std::size_t events, Cell cell)>;

Replay parse_rmv(ByteReader bytes, const HearOpened& hear_opened = {});

}  // namespace sweepkit
