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
