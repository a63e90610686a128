#include "render/progress_plot.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "render/chart.h"
#include "replay/dates.h"
#include "support/format.h"

namespace sweepkit {
namespace {

constexpr std::size_t kMostLevels = 6;
constexpr double kTop = 72;
constexpr double kChartLeft = 60;
constexpr double kChartWidth = 440;
constexpr double kColumnWidth = kChartLeft + kChartWidth + 30;
constexpr double kRowHeight = 290;
constexpr double kMostTicks = 5;
constexpr Colour kFlaggingColour = 0x0072B2;
constexpr Colour kNoFlagColour = 0xD55E00;

double days_of(DateTime time) {
    return static_cast<double>(time.microseconds) / kMicrosecondsADay;
}

CalendarTime calendar_at(double days) {
    return calendar_time_of({std::llround(days * 1440) * 60'000'000});
}

/// At the first of every few months, or of every few years.
std::vector<Tick> month_ticks(double first, double last) {
    const double months = (last - first) / 30.4 / kMostTicks;
    std::int64_t step = 12 * std::llround(round_step(std::max(months / 12, 1.0)));
    for (const int some : {6, 3, 2, 1}) step = some >= months ? some : step;
    const CalendarTime start = calendar_at(first);
    std::vector<Tick> ticks;
    for (std::int64_t month = ((start.year * 12) + start.month - 1) / step * step + step;;
         month += step) {
        const std::optional<DateTime> at = date_time_of({month / 12, (month % 12) + 1});
        if (!at || days_of(*at) > last) return ticks;
        ticks.push_back({days_of(*at), iso_text(*at).substr(0, step < 12 ? 7 : 4)});
    }
}

Axis date_axis(const std::vector<LevelProgress::Win>& wins) {
    const double span = days_of(wins.back().date) - days_of(wins.front().date);
    const double room = std::max(span / 25, span > 0 ? 0.01 : 2);
    Axis axis{days_of(wins.front().date) - room, days_of(wins.back().date) + room};
    const double days = (axis.most - axis.least) / kMostTicks;
    if (days > 15) {
        axis.ticks = month_ticks(axis.least, axis.most);
        return axis;
    }
    double minutes = 15 * 1440;
    for (const double some : {7 * 1440, 2 * 1440, 1440, 720, 360, 120, 60, 30, 10})
        minutes = some >= days * 1440 ? some : minutes;
    const double step = minutes / 1440;
    for (auto i = std::llround(std::ceil(axis.least / step));
         static_cast<double>(i) * step <= axis.most; ++i) {
        const CalendarTime at = calendar_at(static_cast<double>(i) * step);
        axis.ticks.push_back({static_cast<double>(i) * step,
                              step >= 1 ? str_format("{}-{:02}-{:02}", at.year, at.month, at.day)
                                        : str_format("{:02}-{:02} {:02}:{:02}", at.month, at.day,
                                                     at.hour, at.minute)});
    }
    return axis;
}

void draw_mark(Drawing& drawing, Point at, bool no_flag, double radius) {
    drawing.push_back(no_flag ? Figure{Circle{at, radius + 0.3, 1.2}, kNoFlagColour}
                              : Figure{Circle{at, radius}, kFlaggingColour});
}

void draw_chart(Drawing& drawing, const LevelProgress& level, bool of_time, Point corner) {
    const auto value_of = [&](const LevelProgress::Win& win) {
        return of_time ? std::optional(win.time_s) : win.bbbv_per_s;
    };
    std::vector<double> values{0.1};
    for (const LevelProgress::Win& win : level.wins) values.push_back(value_of(win).value_or(0));
    std::sort(values.begin(), values.end());
    // A game that was left running would flatten the rest, so the slowest lie on the top edge.
    const double usual = values[values.size() * 9 / 10];
    const double top = 1.08 * (of_time ? std::clamp(2 * usual, 0.1, values.back()) : values.back());
    const Axis dates = date_axis(level.wins);
    const Chart chart({corner, kChartWidth, kRowHeight - 100}, dates,
                      {0, top, of_time ? "time in seconds" : "3BV/s"});
    chart.draw_frame(drawing);

    std::set<std::array<long, 3>> drawn;
    Trail record{{}, 1.5};
    std::optional<double> best;
    for (const LevelProgress::Win& win : level.wins) {
        const std::optional<double> value = value_of(win);
        if (!value) continue;
        const Point at = chart.at(days_of(win.date), std::min(*value, top));
        if (drawn.insert({std::lround(at.x / 2), std::lround(at.y / 2), win.no_flag ? 1 : 0})
                .second)
            draw_mark(drawing, at, win.no_flag, level.wins.size() > 300 ? 1.5 : 3);
        if (best && (of_time ? *value >= *best : *value <= *best)) continue;
        if (best) record.points.push_back({at.x, record.points.back().y});
        record.points.push_back(at);
        best = value;
    }
    if (!best) return;
    record.points.push_back({corner.x + kChartWidth, record.points.back().y});
    drawing.push_back({std::move(record), kInk});
    drawing.push_back({Label{{corner.x + kChartWidth - 90, corner.y - 12},
                             str_format("best {:.3f}", *best),
                             13,
                             true},
                       kInk});
}

void draw_legend(Drawing& drawing) {
    constexpr double kBaseline = 58;
    draw_mark(drawing, {kMargin + 5, kBaseline - 4}, false, 3);
    draw_mark(drawing, {kMargin + 95, kBaseline - 4}, true, 3);
    drawing.push_back(
        {Stroke{{kMargin + 175, kBaseline - 4}, {kMargin + 195, kBaseline - 4}, 1.5}, kInk});
    for (const auto& [x, text] :
         {std::pair(14., "flagging"), {104., "no-flag"}, {202., "the record"}})
        drawing.push_back({Label{{kMargin + x, kBaseline}, text, 13}, kFaintInk});
}

}  // namespace

Picture progress_plot(std::vector<LevelProgress> levels, const std::string& title) {
    while (levels.size() > kMostLevels) {
        levels.erase(std::min_element(
            levels.begin(), levels.end(),
            [](const auto& a, const auto& b) { return a.wins.size() < b.wins.size(); }));
    }
    Picture picture{2 * kColumnWidth, kTop, title, {{Label{{kMargin, 34}, title, 20, true}, kInk}}};
    Drawing& drawing = picture.drawing;
    if (levels.empty()) {
        drawing.push_back({Label{{kMargin, 58}, "No won game has a date.", 15}, kFaintInk});
        return picture;
    }
    draw_legend(drawing);
    for (const LevelProgress& level : levels) {
        const std::string heading = level.name + ", " + count_of(std::ssize(level.wins), "win");
        drawing.push_back({Label{{kMargin, picture.height + 22}, heading, 15, true}, kInk});
        draw_chart(drawing, level, true, {kChartLeft, picture.height + 58});
        draw_chart(drawing, level, false, {kColumnWidth + kChartLeft, picture.height + 58});
        picture.height += kRowHeight;
    }
    return picture;
}

}  // namespace sweepkit
