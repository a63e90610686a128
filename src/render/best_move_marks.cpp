#include "render/best_move_marks.h"

#include "board/bits.h"
#include "render/heat_map.h"
#include "render/paragraph.h"
#include "solve/reasons.h"
#include "support/format.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

constexpr Colour kFiftyFiftyBar = 0x6A1B9A;

std::string chance_text(std::optional<double> chance, bool exact) {
    if (!chance) return "";
    return exact ? str_format(", wins exactly {:.4g}%", 100 * *chance)
                 : str_format(", wins about {:.1f}%", 100 * *chance);
}

std::string move_text(std::optional<Action> action, Cell cell) {
    return str_format("{}{}{},{}", action ? name_of(*action) : "", action ? " " : "", cell.row,
                      cell.col);
}

std::string best_text(const BestMove& move) {
    return move_text(move.action, *move.cell) + chance_text(move.win_probability, move.exact);
}

std::string runner_up_text(const RunnerUp& other, bool exact) {
    if (other.waste)
        return str_format("{}, which wastes about {:.2f} clicks",
                          move_text(other.action, other.cell), *other.waste);
    return str_format("{}{}, at a risk of {:g}%", move_text(other.action, other.cell),
                      chance_text(other.win_probability, exact), rounded_percent(other.risk));
}

void draw_ring(Drawing& drawing, const Tile& tile, double width) {
    const Figure ring{Circle{tile.at(16, 16), 16.5 * tile.unit(), width}, kGoodMove};
    drawing.push_back(ring);
}

void draw_dead_mark(Drawing& drawing, const Tile& tile) {
    drawing.push_back({Stroke{tile.at(3, 3), tile.at(9, 9), 1.4}, kInk});
    drawing.push_back({Stroke{tile.at(9, 3), tile.at(3, 9), 1.4}, kInk});
}

void draw_fifty_fifty_mark(Drawing& drawing, const Tile& tile) {
    drawing.push_back({Stroke{tile.at(8, 26), tile.at(24, 26), 3}, kFiftyFiftyBar});
}

}  // namespace

std::string best_move_lines(const BestMove& move, const TerminalOptions& options) {
    std::string text = "\n";
    if (move.cell) text += str_format("{:12}{}\n", "best:", best_text(move));
    for (const RunnerUp& other : move.runners_up)
        text += str_format("{:12}{}\n", "runner-up:", runner_up_text(other, move.exact));
    text += cell_list("dead:", move.dead, options);
    for (const std::vector<Cell>& cells : move.fifty_fifties)
        text += cell_list("50/50:", cells, options);
    return text + printable(move.text) + '\n';
}

void mark_best_move(TiledSheet& sheet, const BestMove& move, PictureKind kind) {
    Picture& picture = sheet.picture;
    Drawing& drawing = picture.drawing;
    const auto tile_of = [&](Cell cell) {
        check_on_board(cell, sheet.tiling.rows, sheet.tiling.cols);
        return sheet.tiling.tile(cell);
    };
    for (const Cell cell : move.dead) draw_dead_mark(drawing, tile_of(cell));
    for (const std::vector<Cell>& cells : move.fifty_fifties) {
        for (const Cell cell : cells) draw_fifty_fifty_mark(drawing, tile_of(cell));
    }
    for (const RunnerUp& other : move.runners_up) draw_ring(drawing, tile_of(other.cell), 1.2);
    if (move.cell) draw_ring(drawing, tile_of(*move.cell), 4);

    picture.height += kLegendRow;
    int place = 4;
    const auto entry = [&](const char* words) {
        const Tile tile = sheet.legend_entry(place++, words);
        tile.draw_ground(drawing, kHeat.front());
        return tile;
    };
    if (move.cell) draw_ring(drawing, entry("best move"), 4);
    if (!move.runners_up.empty()) draw_ring(drawing, entry("runner-up"), 1.2);
    if (!move.dead.empty()) draw_dead_mark(drawing, entry("dead cell"));
    if (!move.fifty_fifties.empty()) draw_fifty_fifty_mark(drawing, entry("sure 50/50"));

    const auto say = [&](const std::string& text, bool bold) {
        picture.height += draw_paragraph(drawing, {kMargin, picture.height},
                                         picture.width - 2 * kMargin, text, 15, bold);
    };
    if (move.cell) say("Best: " + best_text(move), true);
    say(text_for(kind, move.text, move.reason), false);
    for (const RunnerUp& other : move.runners_up)
        say("Runner-up: " + runner_up_text(other, move.exact), false);
    picture.height += kMargin;
}

}  // namespace sweepkit
