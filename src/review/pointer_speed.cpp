// The pointer's own events tell little of its speed, as it wanders while the player thinks. But the
// time before a click that a single hint proves grows with the distance to it. The slope of that,
// for the quickest quarter of such clicks, is the time that a cell of the way takes.
#include "review/pointer_speed.h"

#include <algorithm>
#include <cmath>

#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

struct Hop {
    double distance;
    double seconds;
};

/// Quantile regression. Its loss is convex in the slope, so a search by golden sections finds that.
double seconds_a_cell(const std::vector<Hop>& hops) {
    constexpr std::size_t kFewestHops = 8;
    constexpr double kQuantile = 0.25;
    constexpr double kGolden = 0.6180339887;
    if (hops.size() < kFewestHops) return 0;
    std::vector<double> rests(hops.size());
    const auto loss_of = [&](double slope) {
        std::transform(hops.begin(), hops.end(), rests.begin(),
                       [&](Hop hop) { return hop.seconds - slope * hop.distance; });
        const auto line = rests.begin() + static_cast<std::ptrdiff_t>(
                                              kQuantile * static_cast<double>(rests.size()));
        std::nth_element(rests.begin(), line, rests.end());
        double loss = 0;
        for (const double rest : rests)
            loss += (rest - *line) * (rest < *line ? kQuantile - 1 : kQuantile);
        return loss;
    };
    // The search keeps one inner point, and tries its mirror image between the ends.
    double near_end = 0;
    double far_end = 1;
    double kept = 1 - kGolden;
    double least = loss_of(kept);
    for (int round = 0; round < 18; ++round) {
        const double tried = near_end + kGolden * (far_end - near_end);
        if (const double loss = loss_of(tried); loss < least) {
            near_end = std::exchange(kept, tried);
            least = loss;
        } else {
            far_end = std::exchange(near_end, tried);
        }
    }
    return std::floor(kept * 2000 + 0.5) / 2000;
}

}  // namespace

bool has_true_path(const Replay& replay) {
    return !lower_case(replay.program.text).starts_with("minesweeper online") &&
           lists::any_of(replay.events,
                         [](const Event& event) { return event.kind == EventKind::kMove; });
}

void time_clicks(std::span<ClickReason> clicks, const Replay& replay, double game_s) {
    std::vector<Hop> hops;
    const ClickReason* last = nullptr;
    double now = 0;
    for (ClickReason& reason : clicks) {
        const Event& event = reason.click.event;
        reason.time_s = now = std::max(now, std::min(event.time_ms / 1000.0, game_s));
        if (last != nullptr) {
            const double across = 1.0 * event.x - last->click.event.x;
            const double down = 1.0 * event.y - last->click.event.y;
            reason.distance = std::sqrt(across * across + down * down) / replay.cell_size;
            reason.think_s = now - last->time_s;
        }
        if (!reason.click.outcome.effective ||
            (last == nullptr && reason.click.move.action == Action::kFlag))
            continue;
        if (reason.pattern == Pattern::kSingle)
            hops.push_back({reason.distance, reason.think_s.value_or(0)});
        last = &reason;
    }
    const double slope = has_true_path(replay) ? seconds_a_cell(hops) : 0;
    for (ClickReason& reason : clicks) {
        if (!reason.think_s) continue;
        reason.moving_s = std::min(slope * reason.distance, *reason.think_s);
        *reason.think_s -= reason.moving_s;
    }
}

}  // namespace sweepkit
