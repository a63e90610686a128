// A sample as two bar charts: its 3BV and its openings.
#include <algorithm>

#include "generate/request_text.h"
#include "render/bars.h"
#include "render/chart.h"
#include "render/picture.h"
#include "support/format.h"
#include "sweepkit/render/show.h"

namespace sweepkit {
namespace {

constexpr double kLeft = 56;
constexpr double kWidth = 760;
constexpr double kPanelHeight = 300;

void draw_panel(Drawing& drawing, const Histogram& histogram, const std::string& name, double top,
                Colour colour) {
    std::string summary = str_format("{}: mean {:.2f}", name, *histogram.mean());
    if (histogram.sd()) summary += str_format(", SD {:.2f}", *histogram.sd());
    summary += str_format(", median {}, from {} to {}", histogram.quantile(50)->value,
                          *histogram.min(), *histogram.max());
    drawing.push_back({Label{{kMargin, top + 20}, summary, 15, true}, kInk});

    const Bars bars(histogram, 250);
    const auto percent = [&](std::int64_t boards) {
        return 100 * static_cast<double>(boards) / static_cast<double>(histogram.count());
    };
    const auto edge = [&](std::int64_t bar) {
        return static_cast<double>(bars.first + bar * bars.width) - 0.5;
    };
    const std::string each = bars.width > 1 ? str_format(", {} values to a bar", bars.width) : "";
    const Chart chart({{kLeft, top + 56}, kWidth, kPanelHeight - 110},
                      {edge(-1), edge(std::ssize(bars.boards) + 1), name + each, 1},
                      {0, 1.05 * percent(bars.tallest), "percent of boards"});
    chart.draw_frame(drawing);
    for (std::int64_t bar = 0; bar < std::ssize(bars.boards); ++bar) {
        if (bars.boards[bar] == 0) continue;
        const Point corner = chart.at(edge(bar), percent(bars.boards[bar]));
        const Point foot = chart.at(edge(bar + 1), 0);
        const double gap = foot.x - corner.x > 8 ? 1 : 0;
        const double height = std::max(foot.y - corner.y, 1.0);  // So that a rare value shows.
        drawing.push_back(
            {Rectangle{{corner.x + gap, foot.y - height}, foot.x - corner.x - 2 * gap, height},
             colour});
    }
}

Picture plot(const Sample& sample) {
    constexpr double kTop = 66;
    Picture picture{kLeft + kWidth + 2 * kMargin, kTop, request_text(sample.request), {}};
    picture.drawing = {{Label{{kMargin, 34}, picture.title, 20, true}, kInk},
                       {Label{{kMargin, 58}, boards_text(sample), 15}, kFaintInk}};
    if (sample.bbbv.count() > 0 && sample.openings.count() > 0) {
        draw_panel(picture.drawing, sample.bbbv, "3BV", kTop + 8, 0x0072B2);
        draw_panel(picture.drawing, sample.openings, "openings", kTop + 8 + kPanelHeight, 0xE69F00);
        picture.height += 2 * kPanelHeight;
    }
    picture.height += kMargin;
    return picture;
}

}  // namespace

std::string to_svg(const Sample& sample) {
    return svg_of(plot(sample));
}

std::string to_png(const Sample& sample) {
    return png_of(plot(sample));
}

}  // namespace sweepkit
