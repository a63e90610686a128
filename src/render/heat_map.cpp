#include "render/heat_map.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "generate/request_text.h"
#include "measure/neighbours.h"
#include "render/layout_text.h"
#include "render/sheet.h"
#include "render/terminal_colours.h"
#include "support/format.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr std::array<int, 5> kTerminalHeat{230, 228, 221, 215, 209};

/// Rounding never makes a cell look certain.
int percent_of(double chance) {
    return std::clamp(static_cast<int>(std::lround(100 * chance)), 1, 99);
}

double heat_of(double chance) {
    return chance * (kHeat.size() - 1);
}

Colour heat_colour(double chance) {
    const auto below = std::min(static_cast<std::size_t>(heat_of(chance)), kHeat.size() - 2);
    const double share = heat_of(chance) - static_cast<double>(below);
    Colour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        mixed |= static_cast<Colour>(std::lround(std::lerp(kHeat[below] >> shift & 255,
                                                           kHeat[below + 1] >> shift & 255, share)))
                 << shift;
    }
    return mixed;
}

template <class Visit>
void for_each_cell(const Solution& solution, Visit visit) {
    const Position& position = solution.position;
    if (solution.probabilities.rows() != position.rows() ||
        solution.probabilities.cols() != position.cols()) {
        throw Error(message(Code::kProbabilitiesSize));
    }
    for (std::int64_t i = 0; i < position.rows() * position.cols(); ++i) {
        const Cell cell{i / position.cols(), i % position.cols()};
        const std::optional<double> chance = solution.probabilities[cell];
        if (chance && (std::isnan(*chance) || *chance < 0 || *chance > 1))
            throw Error(message(Code::kBadProbability));
        visit(cell, position.cells()[cell], chance);
    }
}

/// A game leaves its zeros blank, but one that has not opened the cells round it must be seen.
bool is_unopened_zero(const Position& position, Cell cell) {
    bool touches_covered = false;
    if (position.cells()[cell] != 0) return false;
    for_each_near(position, cell, [&](Cell near) {
        touches_covered |= Position::is_covered(position.cells()[near]);
    });
    return touches_covered;
}

/// Hints are one digit and chances two.
std::string terminal_cell(TerminalColours colours, const Position& position, Cell cell,
                          std::optional<double> chance, int width) {
    const auto paint = [&](const std::string& text, bool bold, int ink, int paper) {
        return colours.paint(str_format("{:>{}}", text, width), bold, ink, paper);
    };
    const std::int8_t value = position.cells()[cell];
    if (value == Position::kSafe) return paint("S", false, kTerminalBlack, kTerminalWhite);
    if (!chance && value < 0)
        return paint(value == Position::kFlagged ? "F" : "?", false, kTerminalBlack, kTerminalGrey);
    if (!chance)
        return paint(value > 0 || is_unopened_zero(position, cell) ? std::to_string(value) : "",
                     true, kTerminalHints.at(value), kTerminalWhite);
    if (*chance == 0) return paint("ok", true, kTerminalWhite, kTerminalSafe);
    if (*chance == 1) return paint("**", true, kTerminalBlack, kTerminalGrey);
    return paint(str_format("{:02}", percent_of(*chance)), false, kTerminalBlack,
                 kTerminalHeat.at(std::lround(heat_of(*chance))));
}

std::string key_to_odds(const Position& position) {
    if (!position.mine_count()) return "? not decided";
    if (!position.doubts().count) return "25 the risk of a mine, in percent";
    return str_format("25 the risk in percent, if there are {} mines", position.mines());
}

}  // namespace

std::string cell_list(const char* name, const std::vector<Cell>& cells,
                      const TerminalOptions& options) {
    if (cells.empty()) return {};
    const int columns = std::min(options.columns, 100);
    std::string text = str_format("{:11}", name);
    std::size_t line = 0;
    for (const Cell cell : cells) {
        const std::string entry = str_format(" {},{}", cell.row, cell.col);
        if (std::ssize(text) + std::ssize(entry) - static_cast<std::ptrdiff_t>(line) > columns) {
            line = text.size() + 1;
            text += str_format("\n{:11}", "");
        }
        text += entry;
    }
    return text + '\n';
}

std::string headline_of(const Solution& solution) {
    return str_format("{}, {}{}", count_of(std::ssize(solution.safe), "safe cell"),
                      count_of(std::ssize(solution.sure_mines), "sure mine"),
                      solution.partial ? ", and perhaps more" : "");
}

std::string details_of(const Solution& solution) {
    const Position& position = solution.position;
    std::optional<Cell> safest;
    double least = 1;
    for_each_cell(solution, [&](Cell cell, int /*value*/, std::optional<double> chance) {
        if (!chance || *chance >= least * (1 - 1e-12)) return;
        least = *chance;
        safest = cell;
    });
    const char* const unique = solution.is_unique() ? "; just one layout fits" : "";
    if (!position.mine_count())
        return str_format("{}x{}; by the hints alone{}", position.rows(), position.cols(), unique);
    std::string size = size_text({position.rows(), position.cols(), position.mines()});
    if (position.doubts().count) size += " (assumed)";
    if (!safest || least == 0) return size + unique;
    return str_format("{}; the least risk is {:.3g}%, at {},{}", size, 100 * least, safest->row,
                      safest->col);
}

void draw_heat_cell(Drawing& drawing, const Tile& tile, int value, std::optional<double> chance) {
    if (value == Position::kSafe) {
        tile.draw_ground(drawing, kPaper);
        drawing.push_back({Circle{tile.at(16, 16), 2 * tile.unit()}, kFaintInk});
    } else if (!chance && value < 0) {
        tile.draw_ground(drawing, kCoveredGround);
    } else if (!chance) {
        tile.draw_ground(drawing, kPaper);
        tile.draw_hint(drawing, value);
    } else if (*chance == 0) {
        tile.draw_ground(drawing, kSafeGround);
        drawing.push_back({Stroke{tile.at(9, 17), tile.at(14, 22), 2.6 * tile.unit()}, kPaper});
        drawing.push_back({Stroke{tile.at(14, 22), tile.at(23, 11), 2.6 * tile.unit()}, kPaper});
    } else if (*chance == 1) {
        tile.draw_ground(drawing, kCoveredGround);
        draw_mine(drawing, tile.at(16, 16), 0.85 * tile.unit());
    } else {
        tile.draw_ground(drawing, heat_colour(*chance));
        tile.draw_text(drawing, str_format("{}%", percent_of(*chance)), {16, 20.5}, 12, kInk);
    }
    if (value == Position::kFlagged)
        Tile{tile.at(18, -1.5), tile.side / 2}.draw_flag(drawing, kFlagCloth);
}

void draw_heat_cells(TiledSheet& sheet, const Solution& solution) {
    Drawing& drawing = sheet.picture.drawing;
    for_each_cell(solution, [&](Cell cell, int value, std::optional<double> chance) {
        const Tile tile = sheet.tiling.tile(cell);
        draw_heat_cell(drawing, tile, value, chance);
        if (is_unopened_zero(solution.position, cell))
            tile.draw_text(drawing, "0", {16, 22.3}, 18, kFaintInk, true);
    });
}

void draw_heat_map(TiledSheet& sheet, const Solution& solution, bool with_odds) {
    draw_heat_cells(sheet, solution);
    draw_heat_legend(sheet, solution, with_odds);
}

void draw_heat_legend(TiledSheet& sheet, const Solution& solution, bool with_odds) {
    Drawing& drawing = sheet.picture.drawing;
    draw_heat_cell(drawing, sheet.legend_entry(0, "safe"), Position::kCovered, 0.0);
    draw_heat_cell(drawing, sheet.legend_entry(1, "sure mine"), Position::kCovered, 1.0);
    const Position& position = solution.position;
    const std::string risk = position.doubts().count
                                 ? str_format("risk if {} mines", position.mines())
                                 : "risk of a mine";
    draw_heat_cell(drawing, sheet.legend_entry(2, with_odds ? risk : "not decided"),
                   Position::kCovered, with_odds ? std::optional(0.25) : std::nullopt);
    if (lists::count(position.cells().values(), Position::kFlagged) > 0)
        sheet.legend_entry(3, "player's flag").draw_flag(drawing, kFlagCloth);
}

bool fits_terminal(const Solution& solution, const TerminalOptions& options) {
    return fits_terminal(Board(solution.position.rows(), solution.position.cols() + 2), options);
}

std::string terminal_cells(const Solution& solution, const TerminalOptions& options) {
    const std::int64_t cols = solution.position.cols();
    const int width = 3 * cols + 4 <= options.columns ? 3 : 2;
    const TerminalColours colours{options.colour};
    std::string text = "    ";
    for (std::int64_t col = 0; col < cols; ++col)
        text += str_format("{:>{}}", width == 3 && cols <= 100 ? col : col % 10, width);
    text += '\n';
    for_each_cell(solution, [&](Cell cell, int /*value*/, std::optional<double> chance) {
        if (cell.col == 0) text += str_format("{:3}|", cell.row);
        text += terminal_cell(colours, solution.position, cell, chance, width);
        if (cell.col == cols - 1) text.append(colours.reset()) += '\n';
    });
    return text;
}

std::string terminal_heat_map(const Solution& solution, const TerminalOptions& options) {
    std::string text;
    if (fits_terminal(solution, options) && solution.position.cols() > 0) {
        text = terminal_cells(solution, options) +
               str_format("\nok safe   ** sure mine   {}   1 a hint\n\n",
                          key_to_odds(solution.position));
    }
    text += cell_list("safe:", solution.safe, options) +
            cell_list("sure mines:", solution.sure_mines, options) + details_of(solution) + '\n' +
            headline_of(solution) + '\n';
    if (!solution.layouts.empty())
        text += "\nThere is more than one solution, such as these two, with * for a mine:\n\n" +
                layouts_text(solution, options.columns);
    if (solution.no_guess)
        text += *solution.no_guess ? "From its first click, this game needs no guess.\n"
                                   : "From its first click, this game needs a guess.\n";
    return text;
}

}  // namespace sweepkit
