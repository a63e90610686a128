// A position's probabilities, in the terminal and as a picture. Each cell has its figure, so colour
// only repeats it.
#pragma once

#include <optional>
#include <string>

#include "render/tiles.h"
#include "sweepkit/render/show.h"

namespace sweepkit {

inline constexpr Colour kGoodMove = 0x00A86B;

/// How many cells are safe, and how many are sure mines.
std::string headline_of(const Solution& solution);
/// The size, and the least risk.
std::string details_of(const Solution& solution);

/// The name and the cells, on as many lines as they need. Nothing, if there are none.
std::string cell_list(const char* name, const std::vector<Cell>& cells,
                      const TerminalOptions& options);

/// The cells alone, with their rows and columns numbered.
std::string terminal_cells(const Solution& solution, const TerminalOptions& options);
std::string terminal_heat_map(const Solution& solution, const TerminalOptions& options);

/// `value` is the position's.
void draw_heat_cell(Drawing& drawing, const Tile& tile, int value, std::optional<double> chance);

/// Draws the cells and the legend. Without odds, a cell that has no chance is "not decided".
void draw_heat_map(TiledSheet& sheet, const Solution& solution, bool with_odds);
void draw_heat_cells(TiledSheet& sheet, const Solution& solution);
void draw_heat_legend(TiledSheet& sheet, const Solution& solution, bool with_odds);

}  // namespace sweepkit
