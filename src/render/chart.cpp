#include "render/chart.h"

#include <algorithm>
#include <cmath>

#include "support/format.h"

namespace sweepkit {
namespace {

constexpr double kTickSize = 13;

template <class Visit>
void for_each_tick(const Axis& axis, double most_ticks, Visit visit) {
    for (const Tick& tick : axis.ticks) visit(tick.value, tick.text);
    if (!axis.ticks.empty()) return;
    const double step =
        round_step(std::max((axis.most - axis.least) / most_ticks, axis.least_step));
    for (auto i = std::llround(std::ceil(axis.least / step));
         static_cast<double>(i) * step <= axis.most; ++i) {
        const double value = static_cast<double>(i) * step;
        visit(value, str_format("{:.12g}", value));
    }
}

}  // namespace

double round_step(double size) {
    const double power = std::pow(10, std::floor(std::log10(size)));
    for (const double times : {1, 2, 5}) {
        if (times * power >= size) return times * power;
    }
    return 10 * power;
}

Point Chart::at(double x, double y) const {
    return {box_.corner.x + box_.width * (x - across_.least) / (across_.most - across_.least),
            box_.corner.y + box_.height * (up_.most - y) / (up_.most - up_.least)};
}

void Chart::draw_frame(Drawing& drawing) const {
    const double left = box_.corner.x;
    const double bottom = box_.corner.y + box_.height;
    for_each_tick(up_, box_.height / 32, [&](double value, const std::string& text) {
        const double y = at(0, value).y;
        drawing.push_back({Rectangle{{left, y}, box_.width, 1}, kGridLine});
        drawing.push_back({Label{{left - 20, y + 4.5}, text, kTickSize, false, true}, kFaintInk});
    });
    for_each_tick(across_, box_.width / 70, [&](double value, const std::string& text) {
        const double x = at(value, 0).x;
        drawing.push_back({Rectangle{{x - 0.5, bottom}, 1, 6}, kFaintInk});
        drawing.push_back({Label{{x, bottom + 21}, text, kTickSize, false, true}, kFaintInk});
    });
    drawing.push_back({Rectangle{{left, bottom}, box_.width, 1}, kFaintInk});
    drawing.push_back({Label{{left - 32, box_.corner.y - 12}, up_.name, kTickSize}, kFaintInk});
    drawing.push_back(
        {Label{{left + box_.width / 2, bottom + 40}, across_.name, kTickSize, false, true},
         kFaintInk});
}

}  // namespace sweepkit
