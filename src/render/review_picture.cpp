// The decisive moment of a game: the odds as they stood, the click, and what was to be known.
#include <array>

#include "board/bits.h"
#include "render/heat_map.h"
#include "render/paragraph.h"
#include "render/step_pictures.h"
#include "review/story.h"
#include "support/format.h"

namespace sweepkit {
namespace {

/// The click's is square and the safest cell's round, so no meaning rests on colour.
void frame_click(Drawing& drawing, const Tile& tile) {
    const std::array corners{tile.at(0, 0), tile.at(32, 0), tile.at(32, 32), tile.at(0, 32)};
    for (std::size_t i = 0; i < corners.size(); ++i)
        drawing.push_back({Stroke{corners[i], corners[(i + 1) % corners.size()], 4}, kFlagCloth});
}

void frame_safest(Drawing& drawing, const Tile& tile) {
    const Figure ring{Circle{tile.at(16, 16), 16.5 * tile.unit(), 3}, kGoodMove};
    drawing.push_back(ring);
}

void mark_click(TiledSheet& sheet, const Review& review) {
    const Guess& click = review.decisive_click.value();
    Drawing& drawing = sheet.picture.drawing;
    const auto tile_of = [&](Cell cell) {
        check_on_board(cell, sheet.tiling.rows, sheet.tiling.cols);
        return sheet.tiling.tile(cell);
    };
    sheet.picture.height += kLegendRow;
    frame_click(drawing, tile_of(click.move.cell));
    frame_click(drawing, sheet.legend_entry(4, review.loss ? "fatal click" : "riskiest guess"));
    if (!click.was_poor()) return;
    frame_safest(drawing, tile_of(click.safest));
    frame_safest(drawing,
                 sheet.legend_entry(5, click.least_risk == 0 ? "a safe cell" : "least risk"));
}

/// Draws the cells round both moves, and returns their height.
double draw_dear_click(Drawing& drawing, Point corner, const DearClick& click) {
    constexpr double kCell = 24;
    const auto [one, other] = std::pair(click.move.cell, click.better.cell);
    const Cell first{std::max<std::int64_t>(std::min(one.row, other.row) - 2, 0),
                     std::max<std::int64_t>(std::min(one.col, other.col) - 2, 0)};
    const Tiling tiling{
        {corner.x + kRuler, corner.y + kRuler},
        kCell,
        std::min(std::max(one.row, other.row) + 3, click.position.rows()) - first.row,
        std::min(std::max(one.col, other.col) + 3, click.position.cols()) - first.col};
    drawing.push_back({Rectangle{tiling.corner, tiling.width(), tiling.height()}, kGridLine});
    tiling.draw_rulers(drawing, first);
    tiling.for_each([&](Cell place, const Tile& tile) {
        const std::int8_t value =
            click.position.cells()[{first.row + place.row, first.col + place.col}];
        draw_heat_cell(drawing, tile, value == Position::kFlagged ? Position::kCovered : value,
                       std::nullopt);
        if (value == Position::kFlagged) tile.draw_flag(drawing, kFlagCloth);
    });
    frame_click(drawing, tiling.tile({one.row - first.row, one.col - first.col}));
    frame_safest(drawing, tiling.tile({other.row - first.row, other.col - first.col}));
    return kRuler + tiling.height();
}

Picture picture_of(const Review& review, PictureKind kind) {
    const Solution& moment = review.moment;
    const char* when = review.pauses.empty() ? "at the end" : "in the longest pause";
    if (review.decisive_click)
        when = review.loss ? "before the fatal click" : "before the riskiest guess";
    TiledSheet sheet(str_format("{}: the position {}", name_of(review.verdict), when),
                     details_of(moment), moment.position.rows(), moment.position.cols());
    draw_heat_map(sheet, moment, true);
    mark_steps(sheet, moment);
    if (review.decisive_click) mark_click(sheet, review);

    Picture& picture = sheet.picture;
    const auto say = [&](const Message& line, bool bold) {
        const std::string text = text_for(kind, text_in(review.language, line), line);
        picture.height += draw_paragraph(picture.drawing, {kMargin, picture.height},
                                         picture.width - 2 * kMargin, text, 15, bold);
    };
    say(verdict_message(review), true);
    if (review.decisive_click) say(guess_message(*review.decisive_click), false);
    picture.height += kMargin;
    add_step_panels(picture, moment, kind);
    if (!review.dear_clicks.empty()) {
        say(message(Code::kDearestClicks), true);
        say(message(Code::kDearClickMarks), false);
    }
    for (const DearClick& click : review.dear_clicks) {
        say(dear_click_message(click), false);
        picture.height +=
            kMargin + draw_dear_click(picture.drawing, {kMargin, picture.height}, click);
    }
    return std::move(picture);
}

}  // namespace

std::string to_svg(const Review& review) {
    return svg_of(picture_of(review, PictureKind::kSvg));
}

std::string to_png(const Review& review) {
    return png_of(picture_of(review, PictureKind::kPng));
}

}  // namespace sweepkit
