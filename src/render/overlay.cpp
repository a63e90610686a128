// A solution drawn over the screenshot that its position was read from.
#include <cmath>

#include "measure/neighbours.h"
#include "render/best_move_marks.h"
#include "render/heat_map.h"
#include "render/rasteriser.h"
#include "screenshot/letters.h"
#include "screenshot/resample.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr Colour kDoubtfulFrame = 0xE000C8;

/// Far from the hints, all cells have one risk, which matters only when nothing is safe.
bool is_worth_marking(const Solution& solution, Cell cell) {
    const CellMap<std::int8_t>& cells = solution.position.cells();
    const std::optional<double> chance = solution.probabilities[cell];
    if (!chance || cells[cell] == Position::kMine) return false;
    if (*chance == 1) return cells[cell] != Position::kFlagged;
    bool touches_hint = false;
    for_each_near(cells, cell, [&](Cell near) { touches_hint |= cells[near] >= 0; });
    return *chance == 0 || touches_hint || solution.safe.empty();
}

void draw_doubt(Drawing& drawing, const Tile& tile) {
    const Trail frame{
        {tile.at(1, 1), tile.at(31, 1), tile.at(31, 31), tile.at(1, 31), tile.at(1, 1)},
        2.5 * tile.unit()};
    drawing.push_back({frame, kDoubtfulFrame});
}

void draw_marks(TiledSheet& sheet, const Solution& solution, const Screenshot& screenshot) {
    Drawing& drawing = sheet.picture.drawing;
    const Solution shown = solution.is_next_step() ? cells_of_steps(solution) : solution;
    sheet.tiling.for_each([&](Cell cell, const Tile& tile) {
        if (!is_worth_marking(shown, cell) ||
            screenshot::is_hint(screenshot.rows[cell.row][cell.col]))
            return;
        // A white rim sets the mark apart from a skin of its own colour.
        const auto inset = [&](double by) {
            return Tile{tile.at(by, by), tile.side - 2 * by * tile.unit()};
        };
        inset(1).draw_ground(drawing, kPaper);
        draw_heat_cell(drawing, inset(2.5), shown.position.cells()[cell],
                       shown.probabilities[cell]);
    });
    for (const auto* const cells : {&screenshot.doubtful, &solution.position.doubts().cells}) {
        for (const Cell cell : *cells) draw_doubt(drawing, sheet.tiling.tile(cell));
    }
    mark_steps(sheet, solution);
}

}  // namespace

std::string to_png(const Solution& solution, const Screenshot& screenshot, const Bitmap& picture) {
    // To refuse first keeps the drawing out of a build that could not use it.
    if constexpr (SWEEPKIT_PNG == 0) throw Error(message(Code::kNoPng));
    constexpr double kSmallestReadableCell = 20;
    const Position& position = solution.position;
    const std::int64_t rows = position.rows();
    const std::int64_t cols = position.cols();
    const PixelBox& box = screenshot.board;
    const Point cell{box.width / static_cast<double>(cols), box.height / static_cast<double>(rows)};
    const bool fits = std::min(cell.x, cell.y) >= 1 && box.width <= 2.0 * picture.width() &&
                      box.height <= 2.0 * picture.height() && std::abs(box.x) <= picture.width() &&
                      std::abs(box.y) <= picture.height();
    const bool has_cols = lists::all_of(
        screenshot.rows, [&](const std::string& row) { return std::ssize(row) == cols; });
    if (!fits || std::ssize(screenshot.rows) != rows || !has_cols ||
        solution.probabilities.rows() != rows || solution.probabilities.cols() != cols)
        throw Error(message(Code::kNotThisScreenshot));

    const std::int64_t pixels = std::int64_t{picture.width()} * picture.height();
    const int zoom =
        std::min(cell.x, cell.y) < kSmallestReadableCell && 16 * pixels <= kMaxPixels ? 2 : 1;
    // Words keep their size beside the cells, whatever the screen's density.
    const double scale = zoom * std::max(1.0 / zoom, std::min(cell.x, cell.y) / 32);
    const double unit = zoom / scale;
    const Tiling tiling{{box.x * unit, box.y * unit},
                        std::min(cell.x, cell.y) * unit,
                        rows,
                        cols,
                        {cell.x * unit, cell.y * unit}};
    TiledSheet sheet(tiling, picture.width() * unit, picture.height() * unit);
    draw_marks(sheet, solution, screenshot);
    if (solution.best || !solution.steps.empty() || position.doubts().count) {
        sheet.add_legend();
        draw_heat_legend(sheet, solution, !solution.is_next_step() && position.mine_count());
        if (solution.best) mark_best_move(sheet, *solution.best, PictureKind::kPng);
        add_step_panels(sheet.picture, solution, PictureKind::kPng);
    }

    Image image(std::lround(sheet.picture.width * scale),
                std::lround(sheet.picture.height * scale));
    const PixelBox whole{0, 0, 1.0 * picture.width(), 1.0 * picture.height()};
    image.paste(0, 0,
                zoom == 1 ? picture
                          : screenshot::resample(picture, whole, zoom * picture.width(),
                                                 zoom * picture.height()));
    rasterise(sheet.picture.drawing, {}, scale, image);
    return png_of(image);
}

}  // namespace sweepkit
