// The design that SVG and PNG share: the sum above the board, the cells, and the legend below.
#pragma once

#include <vector>

#include "render/drawing.h"
#include "render/explanation.h"
#include "sweepkit/render/show.h"

namespace sweepkit {

inline constexpr int kCellSize = 32;

/// `unit` is 1 in a cell of kCellSize.
void draw_mine(Drawing& drawing, Point centre, double unit);

/// A cell, kCellSize square.
Drawing draw_cell(const CellStyle& style);

/// A cell that is too small for anything but a colour. The kinds differ in lightness too.
Colour flat_colour(const CellStyle& style);

/// What goes round a board.
struct Sheet {
    struct Swatch {
        Point corner;
        CellStyle style;
    };

    double width = 0;
    double heading_height = 0;
    Drawing heading;
    double legend_height = 0;
    Drawing legend;  ///< From the board's lower edge.
    std::vector<Swatch> swatches;
};

/// Lays out a sheet for a board that is drawn `board_width` wide.
Sheet lay_out(const Board& board, double board_width, const PictureOptions& options = {});

}  // namespace sweepkit
