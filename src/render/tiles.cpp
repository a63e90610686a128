#include "render/tiles.h"

#include <utility>

#include "render/sheet.h"

namespace sweepkit {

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
    if (hint > 0) draw_text(drawing, std::to_string(hint), {16, 22.3}, 18, hint_colour(hint), true);
}

void Tile::draw_text(Drawing& drawing, std::string text, Point where, double size, Colour colour,
                     bool bold) const {
    drawing.push_back(
        {Label{at(where.x, where.y), std::move(text), size * unit(), bold, true}, colour});
}

void Tiling::draw_rulers(Drawing& drawing) const {
    constexpr double kSize = 11;
    const std::int64_t every = side >= 24 ? 1 : 10;
    for (std::int64_t row = 0; row < rows; row += every) {
        const Point middle = tile({row, 0}).at(0, 16);
        drawing.push_back(
            {Label{{middle.x - 13, middle.y + 4}, std::to_string(row), kSize, false, true},
             kFaintInk});
    }
    for (std::int64_t col = 0; col < cols; col += every) {
        const Point middle = tile({0, col}).at(16, 0);
        drawing.push_back(
            {Label{{middle.x, middle.y - 5}, std::to_string(col), kSize, false, true}, kFaintInk});
    }
}

}  // namespace sweepkit
