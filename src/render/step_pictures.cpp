#include "render/step_pictures.h"

#include <algorithm>

#include "render/excerpts.h"
#include "render/heat_map.h"
#include "render/paragraph.h"
#include "render/rasteriser.h"
#include "render/sheet.h"
#include "support/format.h"

namespace sweepkit {
namespace {

constexpr Colour kMarkedHint = 0xFFE45C;
constexpr Colour kSafeBefore = 0xBFDCEE;
constexpr double kPanelWidth = 276;
constexpr double kPanelGap = 24;
constexpr double kPanelCell = 24;
constexpr int kMostPanels = 120;

void draw_marked_hint(Drawing& drawing, const Tile& tile, int hint) {
    tile.draw_ground(drawing, kMarkedHint);
    drawing.push_back({Circle{tile.at(16, 16), 13 * tile.unit(), 1.8 * tile.unit()}, kInk});
    if (hint == 0) tile.draw_text(drawing, "0", {16, 22.3}, 18, kInk, true);
    tile.draw_hint(drawing, hint);
}

void draw_excerpt_cell(Drawing& drawing, const Tile& tile, int value, StepMark mark) {
    if (mark == StepMark::kHint) {
        draw_marked_hint(drawing, tile, value);
    } else if (mark == StepMark::kSafe) {
        draw_heat_cell(drawing, tile, value, 0.0);
    } else if (mark == StepMark::kSafeBefore) {
        tile.draw_ground(drawing, kSafeBefore);
    } else if (mark == StepMark::kMine) {
        tile.draw_ground(drawing, kBlast);
        draw_mine(drawing, tile.at(16, 16), 0.85 * tile.unit());
    } else {
        const bool mine = mark == StepMark::kMineBefore || value == Position::kMine;
        draw_heat_cell(drawing, tile, value, mine ? std::optional(1.0) : std::nullopt);
    }
}

/// Returns its height.
double draw_excerpt(Drawing& drawing, Point corner, const Position& position,
                    const Excerpt& excerpt) {
    const Tiling tiling{
        {corner.x + kRuler, corner.y + kRuler}, kPanelCell, excerpt.rows(), excerpt.cols()};
    drawing.push_back({Rectangle{tiling.corner, tiling.width(), tiling.height()}, kGridLine});
    tiling.draw_rulers(drawing, excerpt.first);
    tiling.for_each([&](Cell place, const Tile& tile) {
        const Cell cell{excerpt.first.row + place.row, excerpt.first.col + place.col};
        draw_excerpt_cell(drawing, tile, position.cells()[cell], excerpt.marks[cell]);
    });
    return kRuler + tiling.height();
}

void draw_number(Drawing& drawing, const Tile& tile, int number) {
    const std::string text = std::to_string(number);
    const double width = 3 + 5.2 * static_cast<double>(text.size());
    drawing.push_back(
        {Rectangle{tile.at(0.5, 0.5), width * tile.unit(), 10 * tile.unit()}, kPaper});
    tile.draw_text(drawing, text, {0.5 + width / 2, 8.8}, 9, kInk, true);
}

}  // namespace

Solution cells_of_steps(const Solution& solution) {
    const Position& position = solution.position;
    Solution few{position, CellMap<std::optional<double>>(Board(position.rows(), position.cols()))};
    for (Cell cell; cell.row < position.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < position.cols(); ++cell.col) {
            if (position.cells()[cell] == Position::kMine) few.probabilities[cell] = 1;
        }
    }
    for_each_excerpt(solution, [&](int /*number*/, const Deduction& step, const Excerpt& /*part*/) {
        for (const Cell cell : step.safe) few.probabilities[few.safe.emplace_back(cell)] = 0;
        for (const Cell cell : step.mines) few.probabilities[few.sure_mines.emplace_back(cell)] = 1;
    });
    return few;
}

std::string text_for(PictureKind kind, const std::string& text, const Message& message) {
    return kind == PictureKind::kSvg || font_has(text) ? text : text_of(message);
}

void mark_steps(TiledSheet& sheet, const Solution& solution) {
    Drawing& drawing = sheet.picture.drawing;
    for_each_excerpt(solution, [&](int number, const Deduction& step, const Excerpt& /*excerpt*/) {
        for (const std::vector<Cell>* cells : {&step.safe, &step.mines}) {
            for (const Cell cell : *cells) draw_number(drawing, sheet.tiling.tile(cell), number);
        }
        if (!solution.is_next_step() || &step != &solution.steps.back()) return;
        for (const Cell hint : step.hints)
            draw_marked_hint(drawing, sheet.tiling.tile(hint), solution.position.cells()[hint]);
    });
}

void add_step_panels(Picture& picture, const Solution& solution, PictureKind kind) {
    const int steps = static_cast<int>(solution.steps.size());
    // The way to one cell matters most at its end.
    const int first = solution.is_next_step() ? std::max(steps - kMostPanels, 0) : 0;
    Point corner{kMargin, picture.height};
    for_each_excerpt(solution, [&](int number, const Deduction& step, const Excerpt& excerpt) {
        if (number <= first || number > first + kMostPanels) return;
        const double width =
            std::max(kPanelWidth, kRuler + kPanelCell * static_cast<double>(excerpt.cols()));
        if (corner.x + width > picture.width - kMargin) corner = {kMargin, picture.height};
        const std::string text =
            str_format("{}. {}", number, text_for(kind, step.text, step.reason));
        double bottom = corner.y + draw_paragraph(picture.drawing, corner, width, text);
        if (excerpt.rows() * excerpt.cols() <= 1 << 11)
            bottom += draw_excerpt(picture.drawing, {corner.x, bottom}, solution.position, excerpt);
        picture.height = std::max(picture.height, bottom + kPanelGap);
        corner.x += width + kPanelGap;
    });
    if (steps <= kMostPanels) return;
    picture.height +=
        kMargin + draw_paragraph(picture.drawing, {kMargin, picture.height}, picture.width,
                                 str_format("{} of the {} steps are drawn.", kMostPanels, steps));
}

}  // namespace sweepkit
