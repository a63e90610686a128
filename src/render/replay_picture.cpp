// A replay's final board with the pointer's path and the wasted clicks, over a chart of its pace.
#include <algorithm>
#include <cmath>

#include "render/chart.h"
#include "render/picture.h"
#include "render/rasteriser.h"
#include "render/replay_summary.h"
#include "render/sheet.h"
#include "render/tiles.h"
#include "replay/mouse.h"
#include "support/message.h"
#include "sweepkit/render/show.h"

namespace sweepkit {
namespace {

constexpr Colour kPathColour = 0x56B4E9;
constexpr Colour kPace = 0x0072B2;
constexpr Colour kWasted = 0xD55E00;
constexpr double kLeastWidth = 640;
constexpr double kChartHeight = 170;
constexpr std::size_t kMostMarks = 20'000;

void draw_wasted(Drawing& drawing, Point at) {
    constexpr double kReach = 4;
    for (const auto& [colour, width] : {std::pair{kPaper, 4.6}, std::pair{kWasted, 2.2}}) {
        for (const double down : {kReach, -kReach}) {
            drawing.push_back(
                {Stroke{{at.x - kReach, at.y - down}, {at.x + kReach, at.y + down}, width},
                 colour});
        }
    }
}

void draw_ring(Drawing& drawing, Point at) {
    drawing.push_back({Circle{at, 6, 2.4}, kPace});
}

/// Every `step`th of a list, so that no picture grows with a hostile file.
std::size_t step_for(std::size_t count) {
    return count / kMostMarks + 1;
}

class BoardView {
  public:
    BoardView(const Replay& replay, const ReplaySummary& summary, double top)
        : replay_(replay),
          summary_(summary),
          tiling_{{kMargin, top},
                  std::min(32.0, 1600 / static_cast<double>(std::max<std::int64_t>(
                                            {replay.board.rows(), replay.board.cols(), 1}))),
                  replay.board.rows(),
                  replay.board.cols()} {}

    [[nodiscard]] double width() const { return tiling_.width(); }
    [[nodiscard]] double height() const { return tiling_.height(); }

    /// The path goes under the symbols, to leave them legible.
    void draw(Drawing& drawing) const {
        drawing.push_back({Rectangle{tiling_.corner, width(), height()},
                           is_detailed() ? kGridLine : kOpenGround});
        tiling_.for_each([&](Cell cell, const Tile& tile) { draw_ground(drawing, cell, tile); });
        Trail path{{}, 1.3};
        for (std::size_t i = 0; i < summary_.path.size(); i += step_for(summary_.path.size()))
            path.points.push_back(point_of(summary_.path[i]));
        drawing.push_back({path, kPathColour});
        if (is_detailed())
            tiling_.for_each(
                [&](Cell cell, const Tile& tile) { draw_symbol(drawing, cell, tile); });
        if (!summary_.path.empty()) draw_ring(drawing, point_of(summary_.path.front()));
        for (std::size_t i = 0; i < summary_.wasted.size(); i += step_for(summary_.wasted.size())) {
            draw_wasted(drawing, point_of(summary_.wasted[i]));
        }
    }

  private:
    [[nodiscard]] bool is_detailed() const { return tiling_.side >= 8; }

    /// A click off the board is drawn just beside it.
    [[nodiscard]] Point point_of(const Event& event) const {
        const auto along = [&](std::int32_t pixels, double length) {
            return std::clamp((pixels + 0.5) * tiling_.side / replay_.cell_size, -7.0, length + 7);
        };
        return {tiling_.corner.x + along(event.x, width()),
                tiling_.corner.y + along(event.y, height())};
    }

    void draw_ground(Drawing& drawing, Cell cell, const Tile& tile) const {
        const bool open = summary_.game.cells()[cell] == CellState::kOpen;
        Colour colour = open ? kOpenGround : kCoveredGround;
        if (open && replay_.board.is_mine(cell)) colour = kBlast;
        if (is_detailed() || colour != kOpenGround) tile.draw_ground(drawing, colour);
    }

    void draw_symbol(Drawing& drawing, Cell cell, const Tile& tile) const {
        const char symbol = symbol_in(summary_.game, cell);
        if (symbol == '*' || symbol == 'X') draw_mine(drawing, tile.at(16, 16), tile.unit());
        if (symbol == 'F' || symbol == 'f')
            tile.draw_flag(drawing, symbol == 'F' ? kFlagCloth : kPaper);
        if (symbol == '?') tile.draw_text(drawing, "?", {16, 22.3}, 18, kInk, true);
        if (symbol >= '1' && symbol <= '8') tile.draw_hint(drawing, symbol - '0');
    }

    const Replay& replay_;
    const ReplaySummary& summary_;
    Tiling tiling_;
};

void draw_legend(Drawing& drawing, const ReplaySummary& summary, double y) {
    const auto entry = [&](double x, const std::string& words) {
        drawing.push_back({Label{{x + 16, y + 5}, words, 14}, kInk});
        return Point{x, y};
    };
    draw_ring(drawing, entry(kMargin + 8, "first opening"));
    const Point line = entry(kMargin + 150, "mouse path");
    drawing.push_back({Stroke{{line.x - 9, y}, {line.x + 9, y}, 1.6}, kPathColour});
    draw_wasted(drawing, entry(kMargin + 280, wasted_text(summary)));
}

void draw_pace(Drawing& drawing, const ReplaySummary& summary, Rectangle box) {
    const double seconds = std::max(summary.figures.time_s, 0.01);
    const auto bbbv = static_cast<double>(std::max<std::int64_t>(summary.figures.score.bbbv, 1));
    const Chart chart(box, {0, seconds, "seconds"}, {0, bbbv, "solved 3BV", 1});
    chart.draw_frame(drawing);
    const auto at = [&](double time_s, double solved) {
        return chart.at(std::clamp(time_s, 0.0, seconds), solved);
    };
    Trail line{{at(0, 0)}, 2};
    double solved = 0;
    for (std::size_t i = 0; i < summary.pace.size(); i += step_for(summary.pace.size())) {
        line.points.push_back(at(summary.pace[i].time_s, solved));
        solved = static_cast<double>(summary.pace[i].solved_bbbv);
        line.points.push_back(at(summary.pace[i].time_s, solved));
    }
    line.points.push_back(at(seconds, solved));
    drawing.push_back({line, kPace});
    for (std::size_t i = 0; i < summary.wasted.size(); i += step_for(summary.wasted.size())) {
        const Point foot = at(summary.wasted[i].time_ms / 1000.0, 0);
        drawing.push_back({Rectangle{{foot.x - 0.5, foot.y - 7}, 1, 7}, kWasted});
    }
}

Picture picture_of(const Replay& replay, bool with_player) {
    if (replay.board.rows() * replay.board.cols() > 1 << 20) {
        throw Error(message(Code::kReplayTooLargeToDraw));
    }
    const ReplaySummary summary(replay);
    Picture picture{kLeastWidth,
                    34,
                    summary.headline,
                    {{Label{{kMargin, 34}, summary.headline, 20, true}, kInk}}};
    for (const std::string& line : summary.details(with_player)) {
        picture.drawing.push_back({Label{{kMargin, picture.height += 22}, line, 14}, kFaintInk});
    }
    const BoardView view(replay, summary, picture.height += 16);
    view.draw(picture.drawing);
    picture.width = std::max(kLeastWidth, view.width()) + 2 * kMargin;
    picture.height += view.height();
    draw_legend(picture.drawing, summary, picture.height + 24);
    draw_pace(
        picture.drawing, summary,
        {{kMargin + 40, picture.height + 76}, picture.width - 2 * kMargin - 48, kChartHeight});
    picture.height += 76 + kChartHeight + 52;
    return picture;
}

}  // namespace

std::string to_svg(const Replay& replay) {
    return is_playable(replay) ? svg_of(picture_of(replay, true)) : to_svg(replay.board);
}

std::string to_png(const Replay& replay) {
    if (!is_playable(replay)) return to_png(replay.board);
    return png_of(picture_of(replay, font_has(replay.player.text)));
}

}  // namespace sweepkit
