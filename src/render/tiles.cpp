#include "render/tiles.h"

#include <algorithm>
#include <utility>

#include "render/sheet.h"

namespace sweepkit {
namespace {

constexpr double kRuler = 18;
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

TiledSheet::TiledSheet(const std::string& headline, const std::string& details, std::int64_t rows,
                       std::int64_t cols)
    : tiling{{kMargin + kRuler, 72 + kRuler}, kCellSize, rows, cols},
      picture{std::max(4 * kLegendEntry, kRuler + tiling.width()) + 2 * kMargin,
              tiling.corner.y + tiling.height() + 2 * kMargin + kCellSize,
              headline,
              {{Label{{kMargin, 34}, headline, 20, true}, kInk},
               {Label{{kMargin, 58}, details, 15}, kFaintInk},
               {Rectangle{tiling.corner, tiling.width(), tiling.height()}, kGridLine}}} {
    for (std::int64_t row = 0; row < rows; ++row)
        tiling.tile({row, 0}).draw_text(picture.drawing, std::to_string(row), {-13, 20}, 11,
                                        kFaintInk);
    for (std::int64_t col = 0; col < cols; ++col)
        tiling.tile({0, col}).draw_text(picture.drawing, std::to_string(col), {16, -5}, 11,
                                        kFaintInk);
}

Tile TiledSheet::legend_entry(int place, const std::string& words) {
    const Tile tile{{kMargin + kLegendEntry * place, tiling.corner.y + tiling.height() + kMargin},
                    kCellSize};
    picture.drawing.push_back({Label{tile.at(38, 21), words, 14}, kInk});
    return tile;
}

}  // namespace sweepkit
