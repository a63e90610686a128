// A solution as a picture: its heat map, and its steps if it has any.
#include "render/best_move_marks.h"
#include "render/heat_map.h"
#include "render/step_pictures.h"

namespace sweepkit {
namespace {

Picture picture_of(const Solution& solution, PictureKind kind) {
    const Position& position = solution.position;
    const bool is_hint = solution.is_next_step();
    const Solution shown = is_hint ? cells_of_steps(solution) : solution;
    TiledSheet sheet(is_hint ? "The easiest way to a safe cell" : headline_of(solution),
                     details_of(solution), position.rows(), position.cols());
    draw_heat_map(sheet, shown, !is_hint && position.mine_count());
    mark_steps(sheet, solution);
    if (solution.best) mark_best_move(sheet, *solution.best, kind);
    add_step_panels(sheet.picture, solution, kind);
    return std::move(sheet.picture);
}

}  // namespace

std::string to_svg(const Solution& solution) {
    return svg_of(picture_of(solution, PictureKind::kSvg));
}

std::string to_png(const Solution& solution) {
    return png_of(picture_of(solution, PictureKind::kPng));
}

}  // namespace sweepkit
