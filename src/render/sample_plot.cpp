// Distributions: a sample as bar charts of its 3BV and its openings, and the tails on a log scale.
#include <algorithm>
#include <cmath>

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
constexpr double kHeadingHeight = 66;
constexpr double kPanelHeight = 300;
constexpr Colour kBbbvColour = 0x0072B2;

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
        // The least height lets a rare value show.
        const double height = std::max(foot.y - corner.y, 1.0);
        drawing.push_back(
            {Rectangle{{corner.x + gap, foot.y - height}, foot.x - corner.x - 2 * gap, height},
             colour});
    }
}

Picture headed_picture(const Request& request, const std::string& second_line) {
    Picture picture{
        kLeft + kWidth + 2 * kMargin, kHeadingHeight + kMargin, request_text(request), {}};
    picture.drawing = {{Label{{kMargin, 34}, picture.title, 20, true}, kInk},
                       {Label{{kMargin, 58}, second_line, 15}, kFaintInk}};
    return picture;
}

Picture plot(const Sample& sample) {
    Picture picture = headed_picture(sample.request, boards_text(sample));
    if (sample.bbbv.count() > 0 && sample.openings.count() > 0) {
        draw_panel(picture.drawing, sample.bbbv, "3BV", kHeadingHeight + 8, kBbbvColour);
        draw_panel(picture.drawing, sample.openings, "openings", kHeadingHeight + 8 + kPanelHeight,
                   0xE69F00);
        picture.height += 2 * kPanelHeight;
    }
    return picture;
}

/// From 1 down past the least share, with ticks at powers of ten.
Axis log_axis(double least_log10) {
    const double step = round_step(std::max(-least_log10 / 12, 1.0));
    const auto steps = std::llround(std::floor(-least_log10 / step)) + 1;
    Axis axis{-step * static_cast<double>(steps), 0, "share of layouts, on a log scale"};
    for (std::int64_t i = 0; i <= steps; ++i) {
        const double power = -step * static_cast<double>(i);
        axis.ticks.push_back({power, i == 0 ? "1" : str_format("1e{:.0f}", power)});
    }
    return axis;
}

Picture plot(const Tails& tails) {
    constexpr double kTailsHeight = 380;
    Picture picture =
        headed_picture(tails.request, chains_text(tails) + "; bars are two standard errors");
    if (tails.shares.empty()) return picture;
    double least = 0;
    for (const auto& [bbbv, share] : tails.shares) least = std::min(least, share.log10_probability);
    const auto first = static_cast<double>(tails.shares.begin()->first);
    const auto last = static_cast<double>(tails.shares.rbegin()->first);
    const Axis up = log_axis(least);
    const Chart chart({{kLeft, kHeadingHeight + 36}, kWidth, kTailsHeight},
                      {first - 1, last + 1, "3BV", 1}, up);
    chart.draw_frame(picture.drawing);
    for (const auto& [bbbv, share] : tails.shares) {
        const auto at = [&, x = static_cast<double>(bbbv)](double power) {
            return chart.at(x, std::clamp(power, up.least, up.most));
        };
        const double middle = share.log10_probability;
        const double margin = 2 * share.log10_error.value_or(0);
        if (margin > 0)
            picture.drawing.push_back({Stroke{at(middle - margin), at(middle + margin), 1}, kInk});
        picture.drawing.push_back({Circle{at(middle), last - first > 100 ? 1.6 : 3}, kBbbvColour});
    }
    picture.height += kTailsHeight + 76;
    return picture;
}

}  // namespace

std::string to_svg(const Sample& sample) {
    return svg_of(plot(sample));
}

std::string to_png(const Sample& sample) {
    return png_of(plot(sample));
}

std::string to_svg(const Tails& tails) {
    return svg_of(plot(tails));
}

std::string to_png(const Tails& tails) {
    return png_of(plot(tails));
}

}  // namespace sweepkit
