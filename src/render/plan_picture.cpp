// A board with the number of each click on its cell.
#include <algorithm>
#include <array>

#include "board/bits.h"
#include "render/picture.h"
#include "render/sheet.h"
#include "render/tiles.h"
#include "support/format.h"
#include "sweepkit/render/show.h"

namespace sweepkit {
namespace {

// By Action. The shapes differ too, so no meaning rests on colour.
constexpr std::array<Colour, 3> kActionColours{kSafeGround, 0xB83C00, 0x00704F};
constexpr Colour kFaintHint = 0x9AA3AD;
constexpr Colour kOpenBefore = 0xDDEEDD;
constexpr Colour kLoneGround = 0xFFF4D6;

/// A left click is round, a chord square, and a flag has a flag's point.
void draw_click(Drawing& drawing, const Tile& tile, Action action, const std::string& number,
                double middle) {
    constexpr double kHalf = 6.5;
    const Colour colour = kActionColours.at(static_cast<std::size_t>(action));
    const double top = middle - kHalf;
    const double bottom = middle + kHalf;
    if (action == Action::kLeft) {
        drawing.push_back(
            {Stroke{tile.at(9, middle), tile.at(23, middle), 2 * kHalf * tile.unit()}, colour});
    } else if (action == Action::kChord) {
        drawing.push_back(
            {Rectangle{tile.at(3, top), 26 * tile.unit(), 2 * kHalf * tile.unit()}, colour});
    } else {
        drawing.push_back({Polygon{{tile.at(3, top), tile.at(24, top), tile.at(30, middle),
                                    tile.at(24, bottom), tile.at(3, bottom)}},
                           colour});
        drawing.push_back({Rectangle{tile.at(2, top), 1.6 * tile.unit(), 19 * tile.unit()}, kInk});
    }
    const double size = number.size() > 3 ? 8 : 11;
    tile.draw_text(drawing, number, {action == Action::kFlag ? 15 : 16.0, middle + 0.36 * size},
                   size, kPaper, true);
}

void draw_board(Drawing& drawing, const Plan& plan, const Tiling& tiling) {
    CellMap<int> clicks(plan.board);
    for (const Move& move : plan.moves) {
        check_on_board(move.cell, tiling.rows, tiling.cols);
        ++clicks[move.cell];
    }
    const CellMap<std::int8_t> numbers = hints(plan.board);
    const CellMap<CellClass> classes = cell_classes(plan.board);
    tiling.for_each([&](Cell cell, const Tile& tile) {
        const bool mine = classes[cell] == CellClass::kMine;
        const Colour safe_ground = classes[cell] == CellClass::kLone ? kLoneGround : kPaper;
        const CellState before = plan.from ? (*plan.from)[cell] : CellState::kCovered;
        const Colour ground = before == CellState::kOpen ? kOpenBefore : safe_ground;
        tile.draw_ground(drawing, mine ? kCoveredGround : ground);
        if (before == CellState::kFlag && clicks[cell] == 0) tile.draw_flag(drawing, kFlagCloth);
        if (before == CellState::kFlag || clicks[cell] > 0 || numbers[cell] == 0) return;
        if (mine) {
            drawing.push_back({Circle{tile.at(16, 16), 4 * tile.unit()}, kFaintInk});
        } else {
            tile.draw_text(drawing, std::to_string(numbers[cell]), {16, 21}, 14, kFaintHint);
        }
    });
    CellMap<int> drawn(plan.board);
    for (std::size_t i = 0; i < plan.moves.size(); ++i) {
        const auto [action, cell] = plan.moves[i];
        const double middle = clicks[cell] == 1 ? 16 : 8.7 + 14.6 * std::min(drawn[cell]++, 1);
        draw_click(drawing, tiling.tile(cell), action, std::to_string(i + 1), middle);
    }
}

void draw_legend(TiledSheet& sheet, const Plan& plan) {
    Drawing& drawing = sheet.picture.drawing;
    const std::array names{"left click", "flag", "chord"};
    for (const Action action : {Action::kLeft, Action::kFlag, Action::kChord}) {
        const int place = static_cast<int>(action);
        const auto count = std::count_if(plan.moves.begin(), plan.moves.end(),
                                         [&](const Move& move) { return move.action == action; });
        draw_click(drawing, sheet.legend_entry(place, count_of(count, names[place])), action, "n",
                   16);
    }
    sheet.legend_entry(3, "lone number").draw_ground(drawing, kLoneGround);
    if (!plan.from) return;
    sheet.picture.height += kLegendRow;
    sheet.legend_entry(4, "open already").draw_ground(drawing, kOpenBefore);
}

Picture picture_of(const Plan& plan) {
    const Board& board = plan.board;
    check_cell_limit(std::max<std::int64_t>(board.rows(), 1),
                     std::max<std::int64_t>(board.cols(), 1), kMaxClickCells,
                     Code::kAPictureOfAPlan);
    const std::string headline =
        count_of(plan.clicks(), "click") + (plan.from ? " left" : "") +
        (plan.proved ? ", the fewest possible" : ", the fewest found: not proved");
    std::string details =
        str_format("{}x{}, {}; 3BV {}, 8-way zini {}", board.rows(), board.cols(),
                   count_of(board.mines(), "mine"), bbbv(board), zini_8way(board));
    if (plan.clicks_used) details += str_format("; the player took {}", *plan.clicks_used);

    TiledSheet sheet(headline, details, board.rows(), board.cols());
    draw_board(sheet.picture.drawing, plan, sheet.tiling);
    draw_legend(sheet, plan);
    return std::move(sheet.picture);
}

}  // namespace

std::string to_svg(const Plan& plan) {
    return svg_of(picture_of(plan));
}

std::string to_png(const Plan& plan) {
    return png_of(picture_of(plan));
}

}  // namespace sweepkit
