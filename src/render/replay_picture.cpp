// A replay's final board with the pointer's path and the wasted clicks, over a chart of its pace.
#include <algorithm>
#include <cmath>

#include "render/chart.h"
#include "render/picture.h"
#include "render/replay_story.h"
#include "render/sheet.h"
#include "replay/mouse.h"
#include "support/compose.h"
#include "sweepkit/show.h"

namespace sweepkit {
namespace {

constexpr Colour kClosedGround = 0xC6CBD1;
constexpr Colour kOpenGround = 0xF6F7F8;
constexpr Colour kBlast = 0xFF8A80;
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
    BoardView(const Replay& replay, const ReplayStory& story, double top)
        : replay_(replay),
          story_(story),
          corner_{kMargin, top},
          side_(std::min(32.0, 1600 / static_cast<double>(std::max<std::int64_t>(
                                          {replay.board.rows(), replay.board.cols(), 1})))) {}

    [[nodiscard]] double width() const { return side_ * static_cast<double>(replay_.board.cols()); }
    [[nodiscard]] double height() const {
        return side_ * static_cast<double>(replay_.board.rows());
    }

    /// The path goes under the symbols, to leave them legible.
    void draw(Drawing& drawing) const {
        drawing.push_back(
            {Rectangle{corner_, width(), height()}, side_ >= 8 ? kGridLine : kOpenGround});
        for_each_cell([&](Cell cell, Point corner) { draw_ground(drawing, cell, corner); });
        Trail path{{}, 1.3};
        for (std::size_t i = 0; i < story_.path.size(); i += step_for(story_.path.size()))
            path.points.push_back(point_of(story_.path[i]));
        drawing.push_back({path, kPathColour});
        if (side_ >= 8)
            for_each_cell([&](Cell cell, Point corner) { draw_symbol(drawing, cell, corner); });
        if (!story_.path.empty()) draw_ring(drawing, point_of(story_.path.front()));
        for (std::size_t i = 0; i < story_.wasted.size(); i += step_for(story_.wasted.size())) {
            draw_wasted(drawing, point_of(story_.wasted[i]));
        }
    }

  private:
    template <class Visit>
    void for_each_cell(Visit visit) const {
        for (std::int64_t row = 0; row < replay_.board.rows(); ++row) {
            for (std::int64_t col = 0; col < replay_.board.cols(); ++col) {
                visit(Cell{row, col}, Point{corner_.x + side_ * static_cast<double>(col),
                                            corner_.y + side_ * static_cast<double>(row)});
            }
        }
    }

    /// A click off the board is drawn just beside it.
    [[nodiscard]] Point point_of(const Event& event) const {
        const auto along = [&](std::int32_t pixels, double length) {
            return std::clamp((pixels + 0.5) * side_ / replay_.cell_size, -7.0, length + 7);
        };
        return {corner_.x + along(event.x, width()), corner_.y + along(event.y, height())};
    }

    void draw_ground(Drawing& drawing, Cell cell, Point corner) const {
        const bool open = story_.game.cells()[cell] == CellState::kOpen;
        const double gap = side_ >= 8 ? 0.5 : 0;
        Colour colour = open ? kOpenGround : kClosedGround;
        if (open && replay_.board.is_mine(cell)) colour = kBlast;
        if (gap == 0 && colour == kOpenGround) return;
        drawing.push_back(
            {Rectangle{{corner.x + gap, corner.y + gap}, side_ - 2 * gap, side_ - 2 * gap},
             colour});
    }

    void draw_symbol(Drawing& drawing, Cell cell, Point corner) const {
        const double unit = side_ / kCellSize;
        const auto at = [&](double x, double y) {
            return Point{corner.x + x * unit, corner.y + y * unit};
        };
        const char symbol = story_.symbol(cell);
        if (symbol == '*' || symbol == 'X') draw_mine(drawing, at(16, 16), unit);
        if (symbol == 'F' || symbol == 'f') {
            drawing.push_back(
                {Polygon{{at(18, 7), at(18, 18), at(8, 12.5)}}, symbol == 'F' ? 0xD00000 : kPaper});
            drawing.push_back({Stroke{at(18, 7), at(18, 24), 1.8 * unit}, kInk});
            drawing.push_back({Stroke{at(12, 24), at(22, 24), 2.4 * unit}, kInk});
        }
        if (symbol == '?' || (symbol >= '1' && symbol <= '8')) {
            drawing.push_back({Label{at(16, 22.3), {symbol}, 18 * unit, true, true},
                               symbol == '?' ? kInk : hint_colour(symbol - '0')});
        }
    }

    const Replay& replay_;
    const ReplayStory& story_;
    Point corner_;
    double side_;
};

void draw_legend(Drawing& drawing, const ReplayStory& story, double y) {
    const auto entry = [&](double x, const std::string& words) {
        drawing.push_back({Label{{x + 16, y + 5}, words, 14}, kInk});
        return Point{x, y};
    };
    draw_ring(drawing, entry(kMargin + 8, "first opening"));
    const Point line = entry(kMargin + 150, "mouse path");
    drawing.push_back({Stroke{{line.x - 9, y}, {line.x + 9, y}, 1.6}, kPathColour});
    draw_wasted(drawing, entry(kMargin + 280, wasted_text(story)));
}

void draw_pace(Drawing& drawing, const ReplayStory& story, Rectangle box) {
    const double seconds = std::max(story.figures.time_s, 0.01);
    const auto bbbv = static_cast<double>(std::max<std::int64_t>(story.figures.score.bbbv, 1));
    const Chart chart(box, {0, seconds, "seconds"}, {0, bbbv, "solved 3BV", 1});
    chart.draw_frame(drawing);
    const auto at = [&](double time_s, double solved) {
        return chart.at(std::clamp(time_s, 0.0, seconds), solved);
    };
    Trail line{{at(0, 0)}, 2};
    double solved = 0;
    for (std::size_t i = 0; i < story.pace.size(); i += step_for(story.pace.size())) {
        line.points.push_back(at(story.pace[i].time_s, solved));
        solved = static_cast<double>(story.pace[i].solved_bbbv);
        line.points.push_back(at(story.pace[i].time_s, solved));
    }
    line.points.push_back(at(seconds, solved));
    drawing.push_back({line, kPace});
    for (std::size_t i = 0; i < story.wasted.size(); i += step_for(story.wasted.size())) {
        const Point foot = at(story.wasted[i].time_ms / 1000.0, 0);
        drawing.push_back({Rectangle{{foot.x - 0.5, foot.y - 7}, 1, 7}, kWasted});
    }
}

/// The font of a PNG has too few letters for names.
Picture picture_of(const Replay& replay, bool with_player) {
    if (replay.board.rows() * replay.board.cols() > 1 << 20) {
        throw Error("the board is past the limit of 2^20 cells for a picture of a replay");
    }
    const ReplayStory story(replay);
    Picture picture{
        kLeastWidth, 34, story.headline, {{Label{{kMargin, 34}, story.headline, 20, true}, kInk}}};
    for (const std::string& line : story.details(with_player)) {
        picture.drawing.push_back({Label{{kMargin, picture.height += 22}, line, 14}, kFaintInk});
    }
    const BoardView view(replay, story, picture.height += 16);
    view.draw(picture.drawing);
    picture.width = std::max(kLeastWidth, view.width()) + 2 * kMargin;
    picture.height += view.height();
    draw_legend(picture.drawing, story, picture.height + 24);
    draw_pace(
        picture.drawing, story,
        {{kMargin + 40, picture.height + 76}, picture.width - 2 * kMargin - 48, kChartHeight});
    picture.height += 76 + kChartHeight + 52;
    return picture;
}

}  // namespace

std::string to_svg(const Replay& replay) {
    return is_playable(replay) ? svg_of(picture_of(replay, true)) : to_svg(replay.board);
}

std::string to_png(const Replay& replay) {
    return is_playable(replay) ? png_of(picture_of(replay, false)) : to_png(replay.board);
}

}  // namespace sweepkit
