// A solution's best move, its runners-up, its dead cells and its 50/50s.
#pragma once

#include <string>

#include "render/step_pictures.h"
#include "sweepkit/render/show.h"

namespace sweepkit {

/// The lines that follow the terminal's heat map.
std::string best_move_lines(const BestMove& move, const TerminalOptions& options);

/// Marks the cells of a heat map, and adds a row to its legend and the reason below that.
void mark_best_move(TiledSheet& sheet, const BestMove& move, PictureKind kind);

}  // namespace sweepkit
