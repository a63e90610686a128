#include "render/sheet.h"

#include <algorithm>
#include <array>

namespace sweepkit {
namespace {

/// The colour at `percent` strength on white.
constexpr Colour paler(Colour colour, std::uint32_t percent) {
    Colour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        mixed |= (255 - (255 - (colour >> shift & 255)) * percent / 100) << shift;
    }
    return mixed;
}

Colour ground(const CellStyle& style, int tint) {
    if (style.kind == CellClass::kMine) return kCoveredGround;
    if (style.kind == CellClass::kLone) return kPaper;
    return paler(kHues[style.tints[tint]], style.kind == CellClass::kZero ? 58 : 28);
}

constexpr double kEdge = kCellSize;
constexpr double kMid = kEdge / 2;

void draw_borders(Drawing& drawing, std::uint8_t sides) {
    constexpr double kThickness = 1;
    const auto border = [&](Side side, Rectangle where) {
        if ((sides & side) != 0) drawing.push_back({where, kFaintInk});
    };
    border(kNorth, {{0, 0}, kEdge, kThickness});
    border(kEast, {{kEdge - kThickness, 0}, kThickness, kEdge});
    border(kSouth, {{0, kEdge - kThickness}, kEdge, kThickness});
    border(kWest, {{0, 0}, kThickness, kEdge});
}

}  // namespace

void draw_mine(Drawing& drawing, Point centre, double unit) {
    const auto at = [&](double x, double y) {
        return Point{centre.x + x * unit, centre.y + y * unit};
    };
    drawing.push_back({Circle{centre, 6.5 * unit}, kInk});
    for (const Point reach : {Point{9, 0}, Point{0, 9}, Point{6.2, 6.2}, Point{6.2, -6.2}}) {
        drawing.push_back({Stroke{at(-reach.x, -reach.y), at(reach.x, reach.y), 1.8 * unit}, kInk});
    }
    drawing.push_back({Circle{at(-2, -2), 1.5 * unit}, kPaper});
}

Drawing draw_cell(const CellStyle& style) {
    Drawing drawing;
    if (style.kind == CellClass::kMine || style.kind == CellClass::kLone) {
        drawing.push_back({Rectangle{{0, 0}, kEdge, kEdge}, kGridLine});
        drawing.push_back({Rectangle{{1, 1}, kEdge - 2, kEdge - 2}, ground(style, 0)});
    } else {
        drawing.push_back({Rectangle{{0, 0}, kEdge, kEdge}, ground(style, 0)});
    }
    if (style.tints[1] != style.tints[0]) {
        drawing.push_back({Polygon{{{kEdge, 0}, {kEdge, kEdge}, {0, kEdge}}}, ground(style, 1)});
    }
    draw_borders(drawing, style.borders);

    if (style.kind == CellClass::kMine) draw_mine(drawing, {kMid, kMid}, 1);
    if (style.kind == CellClass::kLone) drawing.push_back({Circle{{kMid, kMid}, 12, 1.4}, kInk});
    if (style.marked) {
        drawing.push_back(
            {Polygon{{{kMid, kMid - 7}, {kMid + 7, kMid}, {kMid, kMid + 7}, {kMid - 7, kMid}}},
             kInk});
    }
    if (style.hint > 0) {
        drawing.push_back({Label{{kMid, kMid + 6.3}, std::to_string(style.hint), 18, true, true},
                           kHintColours[style.hint]});
    }
    return drawing;
}

Colour flat_colour(const CellStyle& style) {
    if (style.kind == CellClass::kMine) return kInk;
    if (style.kind == CellClass::kLone) return kFlatLone;
    return paler(kFlatHues[style.tints[0]], style.kind == CellClass::kZero ? 75 : 22);
}

Sheet lay_out(const Board& board, double board_width, const PictureOptions& options) {
    constexpr double kSumSize = 20;
    constexpr double kTextSize = 15;
    constexpr double kEntryWidth = 265;
    constexpr double kEntryHeight = kCellSize + 8;
    const std::string sum = sum_text(board);
    const std::string size = caption(board, options);

    Sheet sheet;
    // Wide enough for the words in any common font.
    sheet.width =
        2 * kMargin + std::max({board_width, 0.66 * kSumSize * static_cast<double>(sum.size()),
                                0.6 * kTextSize * static_cast<double>(size.size())});
    sheet.heading = {{Label{{kMargin, 34}, sum, kSumSize, true}, kInk},
                     {Label{{kMargin, 58}, size, kTextSize}, kFaintInk}};
    sheet.heading_height = 72;

    const std::array<std::pair<CellStyle, const char*>, 4> entries{{
        {{.kind = CellClass::kZero, .marked = true}, "opening: one click"},
        {{CellClass::kLone, 2}, "lone number: one click"},
        {{CellClass::kRim, 1}, "rim: opens with its opening"},
        {{CellClass::kMine}, "mine"},
    }};
    int columns = sheet.width >= 2 * kEntryWidth ? 2 : 1;
    if (sheet.width >= 3.5 * kEntryWidth + 2 * kMargin) columns = 4;
    for (int i = 0; i < std::ssize(entries); ++i) {
        const int row = i / columns;
        const Point corner{kMargin + i % columns * kEntryWidth, kMargin + row * kEntryHeight};
        sheet.swatches.push_back({corner, entries[i].first});
        sheet.legend.push_back(
            {Label{{corner.x + kCellSize + 8, corner.y + 21}, entries[i].second, kTextSize}, kInk});
        sheet.legend_height = corner.y + kCellSize + kMargin;
    }
    return sheet;
}

}  // namespace sweepkit
