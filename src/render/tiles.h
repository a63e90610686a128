// Where a board's cells lie in a picture, and the symbols of a game in play.
#pragma once

#include <cstdint>

#include "render/picture.h"
#include "sweepkit/board/board.h"

namespace sweepkit {

/// One cell. Symbols are placed in 32nds of its side.
struct Tile {
    Point corner;
    double side;

    [[nodiscard]] double unit() const { return side / 32; }
    [[nodiscard]] Point at(double x, double y) const {
        return {corner.x + x * unit(), corner.y + y * unit()};
    }

    void draw_ground(Drawing& drawing, Colour colour) const;
    void draw_flag(Drawing& drawing, Colour cloth) const;
    void draw_hint(Drawing& drawing, int hint) const;
    /// `where` is the middle of its baseline.
    void draw_text(Drawing& drawing, std::string text, Point where, double size, Colour colour,
                   bool bold = false) const;
};

struct Tiling {
    Point corner;
    double side;
    std::int64_t rows;
    std::int64_t cols;
    Point pitch{side, side};  ///< Where it is more than the side, a tile lies in its middle.

    [[nodiscard]] double width() const { return pitch.x * static_cast<double>(cols); }
    [[nodiscard]] double height() const { return pitch.y * static_cast<double>(rows); }
    [[nodiscard]] Tile tile(Cell cell) const {
        return {{corner.x + pitch.x * static_cast<double>(cell.col) + (pitch.x - side) / 2,
                 corner.y + pitch.y * static_cast<double>(cell.row) + (pitch.y - side) / 2},
                side};
    }

    /// Numbers the rows and the columns, from those of `first`.
    void draw_rulers(Drawing& drawing, Cell first = {}) const;

    template <class Visit>
    void for_each(Visit visit) const {
        for (std::int64_t row = 0; row < rows; ++row) {
            for (std::int64_t col = 0; col < cols; ++col) visit(Cell{row, col}, tile({row, col}));
        }
    }
};

/// The room for the numbers of rows or columns.
inline constexpr double kRuler = 18;
inline constexpr double kLegendRow = 46;

/// A headline and a line of details, an empty board with its rows and columns numbered, and room
/// for a legend.
struct TiledSheet {
    TiledSheet(const std::string& headline, const std::string& details, std::int64_t rows,
               std::int64_t cols);
    /// Nothing yet, to go over another picture. It has no room for a legend until add_legend().
    TiledSheet(const Tiling& cells, double width, double height);

    void add_legend();

    /// Writes the words of an entry, and returns where its symbol goes. There is room for four, and
    /// for four more once the picture is longer by kLegendRow.
    Tile legend_entry(int place, const std::string& words);

    Tiling tiling;
    Picture picture;
    double legend_top = 0;
};

}  // namespace sweepkit
