#include "render/tiles.h"

#include <algorithm>
#include <utility>

#include "render/sheet.h"

namespace sweepkit {
namespace {

constexpr double kLegendEntry = 145;

}  // namespace

void Tile::draw_ground(Drawing& drawing, Colour colour) const {
    const double gap = side >= 8 ? 0.5 : 0;
    drawing.push_back(
        {Rectangle{{corner.x + gap, corner.y + gap}, side - 2 * gap, side - 2 * gap}, colour});
}

void Tile::draw_flag(Drawing& drawing, Colour cloth) const {
    drawing.push_back({Polygon{{at(18, 7), at(18, 18), at(8, 12.5)}}, cloth});
    drawing.push_back({Stroke{at(18, 7), at(18, 24), 1.8 * unit()}, kInk});
    drawing.push_back({Stroke{at(12, 24), at(22, 24), 2.4 * unit()}, kInk});
}

void Tile::draw_hint(Drawing& drawing, int hint) const {
    if (hint > 0)
        draw_text(drawing, std::to_string(hint), {16, 22.3}, 18, kHintColours.at(hint), true);
}

void Tile::draw_text(Drawing& drawing, std::string text, Point where, double size, Colour colour,
                     bool bold) const {
    drawing.push_back(
        {Label{at(where.x, where.y), std::move(text), size * unit(), bold, true}, colour});
}

void Tiling::draw_rulers(Drawing& drawing, Cell first) const {
    const auto number = [&](std::int64_t value, double x, double y) {
        drawing.push_back(
            {Label{{corner.x + x, corner.y + y}, std::to_string(value), 11, false, true},
             kFaintInk});
    };
    for (std::int64_t row = 0; row < rows; ++row)
        number(first.row + row, -13, side * (static_cast<double>(row) + 0.5) + 4);
    for (std::int64_t col = 0; col < cols; ++col)
        number(first.col + col, side * (static_cast<double>(col) + 0.5), -5);
}

TiledSheet::TiledSheet(const std::string& headline, const std::string& details, std::int64_t rows,
                       std::int64_t cols)
    : tiling{{kMargin + kRuler, 72 + kRuler}, kCellSize, rows, cols},
      picture{kRuler + tiling.width() + 2 * kMargin,
              tiling.corner.y + tiling.height(),
              headline,
              {{Label{{kMargin, 34}, headline, 20, true}, kInk},
               {Label{{kMargin, 58}, details, 15}, kFaintInk},
               {Rectangle{tiling.corner, tiling.width(), tiling.height()}, kGridLine}}} {
    tiling.draw_rulers(picture.drawing);
    add_legend();
}

TiledSheet::TiledSheet(const Tiling& cells, double width, double height)
    : tiling(cells), picture{width, height, {}, {}} {}

void TiledSheet::add_legend() {
    legend_top = picture.height + kMargin;
    picture.width = std::max(picture.width, 4 * kLegendEntry + 2 * kMargin);
    picture.height = legend_top + kCellSize + kMargin;
}

Tile TiledSheet::legend_entry(int place, const std::string& words) {
    const Tile tile{
        {kMargin + kLegendEntry * (place % 4), legend_top + (place < 4 ? 0 : kLegendRow)},
        kCellSize};
    picture.drawing.push_back({Label{tile.at(38, 21), words, 14}, kInk});
    return tile;
}

}  // namespace sweepkit
