// Puzzles on pages to print, and their solutions on pages of their own.
#include <algorithm>

#include "render/sheet.h"
#include "render/tiles.h"
#include "support/format.h"

namespace sweepkit {
namespace {

// In points. The page is A4's, and what is on it also fits US Letter.
constexpr double kPageWidth = 595;
constexpr double kPageHeight = 842;
constexpr Rectangle kPrinted{{44, 96}, kPageWidth - 88, 660};
constexpr double kCaption = 20;
constexpr double kPuzzleGap = 26;
constexpr double kCaptionWidth = 140;
constexpr Colour kGivenGround = 0xE9EBEE;

std::string caption_of(const Puzzle& puzzle, std::size_t number, bool with_answer) {
    const Position& position = puzzle.solution.position;
    if (with_answer) return str_format("{}.", number);
    return str_format("{}. {}{}", number,
                      puzzle.pattern ? name_of(*puzzle.pattern) : name_of(puzzle.difficulty),
                      position.mine_count() ? ", " + count_of(position.mines(), "mine") : "");
}

/// The cells to be decided are white, for the pencil.
void draw_puzzle(Drawing& drawing, const Tiling& tiling, const Solution& solution,
                 bool with_answer) {
    tiling.for_each([&](Cell cell, const Tile& tile) {
        const std::int8_t value = solution.position.cells()[cell];
        if (value != Position::kCovered)
            drawing.push_back({Rectangle{tile.corner, tile.side, tile.side}, kGivenGround});
        const std::optional<double> chance = solution.probabilities[cell];
        if (value >= 0) tile.draw_text(drawing, std::to_string(value), {16, 23}, 20, kInk, true);
        if (chance == 1.0 && (with_answer || value == Position::kMine))
            draw_mine(drawing, tile.at(16, 16), 0.85 * tile.unit());
        if (chance == 0.0 && with_answer)
            drawing.push_back({Circle{tile.at(16, 16), 2.5 * tile.unit()}, kFaintInk});
    });
    const auto rule = [&](Cell from, Cell to, bool is_edge) {
        const double width = tiling.side / (is_edge ? 20 : 48);
        drawing.push_back(
            {Stroke{tiling.tile(from).corner, tiling.tile(to).corner, width}, kFaintInk});
    };
    for (std::int64_t row = 0; row <= tiling.rows; ++row)
        rule({row, 0}, {row, tiling.cols}, row % tiling.rows == 0);
    for (std::int64_t col = 0; col <= tiling.cols; ++col)
        rule({0, col}, {tiling.rows, col}, col % tiling.cols == 0);
}

void add_pages(std::vector<Picture>& pages, std::span<const Puzzle> puzzles, bool with_answers) {
    const bool are_drills = !puzzles.empty() && puzzles.front().pattern;
    const char* const task = are_drills
                                 ? "Grey cells are known. Mark every white cell that must be a "
                                   "mine, and every one that must be safe."
                                 : "Find all the mines. Each number counts those in the cells "
                                   "round it, and is no mine itself. You need not guess.";
    const char* const title = are_drills ? "Minesweeper drills" : "Minesweeper puzzles";
    const auto add_page = [&] {
        const std::string heading = with_answers ? "Solutions" : title;
        pages.push_back(
            {kPageWidth,
             kPageHeight,
             heading,
             {{Label{{kPrinted.corner.x, 60}, heading, 18, true}, kInk},
              {Label{{kPrinted.corner.x, 78}, with_answers ? "A dot is a safe cell." : task, 10},
               kFaintInk}}});
    };
    add_page();
    Point place;
    double bottom = 0;
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        const Position& position = puzzles[i].solution.position;
        const auto rows = static_cast<double>(position.rows());
        const auto cols = static_cast<double>(position.cols());
        const double side = std::min({with_answers ? 15.0 : 24.0, kPrinted.width / cols,
                                      (kPrinted.height - kCaption) / rows});
        const double width = std::max(side * cols, with_answers ? 0 : kCaptionWidth);
        if (place.x > 0 && place.x + width > kPrinted.width) place = {0, bottom + kPuzzleGap};
        if (place.y > 0 && place.y + kCaption + side * rows > kPrinted.height) {
            add_page();
            place = {};
            bottom = 0;
        }
        const Point corner{kPrinted.corner.x + place.x, kPrinted.corner.y + place.y + kCaption};
        Drawing& drawing = pages.back().drawing;
        drawing.push_back(
            {Label{{corner.x, corner.y - 7}, caption_of(puzzles[i], i + 1, with_answers), 11, true},
             kInk});
        draw_puzzle(drawing, {corner, side, position.rows(), position.cols()}, puzzles[i].solution,
                    with_answers);
        bottom = std::max(bottom, place.y + kCaption + side * rows);
        place.x += width + kPuzzleGap;
    }
}

std::vector<Picture> pages_of(std::span<const Puzzle> puzzles) {
    std::vector<Picture> pages;
    add_pages(pages, puzzles, false);
    add_pages(pages, puzzles, true);
    return pages;
}

}  // namespace

std::string to_pdf(std::span<const Puzzle> puzzles) {
    return pdf_of(pages_of(puzzles));
}

std::string to_svg(std::span<const Puzzle> puzzles) {
    const std::vector<Picture> pages = pages_of(puzzles);
    std::string groups;
    double top = 0;
    for (const Picture& page : pages) {
        const Drawing fold{{Stroke{{0, 0}, {kPageWidth, 0}, 1}, kCoveredGround}};
        groups += str_format("<g transform=\"translate(0 {:g})\">{}{}</g>\n", top,
                             top > 0 ? svg_elements(fold) : "", svg_elements(page.drawing));
        top += page.height;
    }
    return svg_of({kPageWidth, top, pages.front().title, {}}, groups);
}

}  // namespace sweepkit
