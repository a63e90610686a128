// Clicks counted the plain way. Tests hold the fast ways equal to these; the library itself does
// not link them.
#pragma once

#include <cstdint>
#include <random>

#include "sweepkit/game/game.h"

namespace sweepkit::reference {

/// With every premium worked out afresh at every step, played through the game engine.
std::int64_t zini(const Board& board, bool human, std::mt19937_64* ties = nullptr);

/// The same for minesweeper.online's players, each on its own.
std::int64_t online_zini(const Board& board, bool human);

/// By a breadth-first search over the positions of real play. For up to about 20 cells.
std::int64_t fewest_clicks(const Board& board);
/// The same with the game engine, from any marks. It sets no new flag on a safe cell. For up to
/// about 15 cells.
std::int64_t fewest_clicks(const Game& game);

}  // namespace sweepkit::reference
