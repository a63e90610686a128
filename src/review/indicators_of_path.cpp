// A pointer that moves as a program moves it. Each indicator must hold for nearly all of many
// movements, as a hand now and then does any of these things.
#include <algorithm>
#include <cmath>
#include <map>

#include "replay/mouse.h"
#include "review/indicators.h"
#include "review/pointer_speed.h"

namespace sweepkit {
namespace {

constexpr double kMostPercent = 80;
constexpr std::int64_t kFewestMovements = 20;

double pixels_between(const Event& one, const Event& other) {
    const double across = 1.0 * one.x - other.x;
    const double down = 1.0 * one.y - other.y;
    return std::sqrt(across * across + down * down);
}

/// The pointer's way from one click to the next, on the board all along.
struct Movement {
    std::span<const Event> events;
    Suspicion::Moment end;

    [[nodiscard]] double length() const { return pixels_between(events.front(), events.back()); }

    [[nodiscard]] double longest_step() const {
        double longest = 0;
        for (std::size_t i = 1; i < events.size(); ++i)
            longest = std::max(longest, pixels_between(events[i - 1], events[i]));
        return longest;
    }

    /// Returns how far it strays from the straight line, in pixels.
    [[nodiscard]] double widest_stray() const {
        const Event& from = events.front();
        const Event& to = events.back();
        double widest = 0;
        for (const Event& event : events) {
            widest = std::max(widest, std::abs((1.0 * event.x - from.x) * (1.0 * to.y - from.y) -
                                               (1.0 * event.y - from.y) * (1.0 * to.x - from.x)));
        }
        return widest / length();
    }

    /// A hand has mass, so it cannot turn right round from one sample to the next, time after time.
    [[nodiscard]] bool zigzags() const {
        int turns = 0;
        int reversals = 0;
        std::array<double, 2> last{};
        for (std::size_t i = 1; i < events.size(); ++i) {
            const std::array step{1.0 * events[i].x - events[i - 1].x,
                                  1.0 * events[i].y - events[i - 1].y};
            if (step == std::array{0.0, 0.0}) continue;
            ++turns;
            reversals += static_cast<int>(step[0] * last[0] < 0 || step[1] * last[1] < 0);
            last = step;
        }
        return reversals >= 3 && 4 * reversals >= turns;
    }
};

/// A finger on a screen leaves no path, and a mouse does: it moves with no button down.
bool hovers(const WatchedGame& game) {
    constexpr std::size_t kFewestMovesAClick = 3;
    Mouse mouse;
    std::size_t moves = 0;
    for (const Event& event : std::span(game.replay.events).first(game.steps.back().event)) {
        mouse.track(event.kind);
        moves += static_cast<std::size_t>(event.kind == EventKind::kMove && !mouse.any_down());
    }
    return moves >= kFewestMovesAClick * game.steps.size();
}

std::vector<Movement> movements_of(const WatchedGame& game) {
    std::vector<Movement> movements;
    for (std::size_t i = 1; i < game.steps.size(); ++i) {
        const std::size_t first = game.steps[i - 1].event;
        const auto events =
            std::span(game.replay.events).subspan(first, game.steps[i].event + 1 - first);
        const auto is_placed = [&](const Event& event) {
            return has_pointer(event) && is_on_board(game.replay, event);
        };
        if (game.steps[i].first_opened > 0 &&
            std::all_of(events.begin(), events.end(), is_placed) &&
            game.steps[i].click.move.cell != game.steps[i - 1].click.move.cell)
            movements.push_back({events, game.steps[i].moment()});
    }
    return movements;
}

/// `judge` gives nothing for a movement that cannot tell.
template <class Judge>
void add_share(Code code, const std::vector<Movement>& movements,
               std::vector<Indicator>& indicators, Judge judge) {
    Indicator indicator{code, kMostPercent};
    for (const Movement& movement : movements) {
        const std::optional<bool> is_so = judge(movement);
        indicator.count += static_cast<int>(is_so.has_value());
        if (is_so == true) indicator.moments.push_back({movement.end, movement.length()});
    }
    if (indicator.count < kFewestMovements) return;
    indicator.figure =
        100 * static_cast<double>(indicator.moments.size()) / static_cast<double>(indicator.count);
    indicators.push_back(std::move(indicator));
}

}  // namespace

void add_indicators_of_path(const WatchedGame& game, std::vector<Indicator>& indicators) {
    // In a smaller cell there are too few pixels to tell.
    constexpr int kSmallestCell = 8;
    const int cell = game.replay.cell_size;
    if (game.steps.empty() || cell < kSmallestCell || !has_true_path(game.replay) || !hovers(game))
        return;
    const std::vector<Movement> movements = movements_of(game);
    const auto if_long = [&](const Movement& movement, bool is_so) {
        return movement.length() >= 2 * cell ? std::optional(is_so) : std::nullopt;
    };
    add_share(Code::kPointerJumps, movements, indicators, [&](const Movement& movement) {
        return if_long(movement, movement.longest_step() >= 0.9 * movement.length());
    });
    add_share(Code::kPointerStraight, movements, indicators,
              [&](const Movement& movement) -> std::optional<bool> {
                  // Along a row or a column a hand is straight too, and some mice straighten it.
                  const Event& from = movement.events.front();
                  const Event& to = movement.events.back();
                  if (2 * std::min(std::abs(to.x - from.x), std::abs(to.y - from.y)) < cell ||
                      movement.longest_step() > movement.length() / 2)
                      return std::nullopt;
                  return if_long(movement, movement.widest_stray() < cell / 11.0);
              });
    add_share(Code::kPointerZigzags, movements, indicators,
              [](const Movement& movement) { return std::optional(movement.zigzags()); });

    const auto spot_of = [&](const Movement& movement) {
        return std::pair(movement.events.back().x % cell, movement.events.back().y % cell);
    };
    std::map<std::pair<int, int>, std::size_t> clicks_at;
    for (const Movement& movement : movements) ++clicks_at[spot_of(movement)];
    add_share(Code::kPointerSameSpot, movements, indicators, [&](const Movement& movement) {
        return std::optional(2 * clicks_at[spot_of(movement)] > movements.size());
    });
}

}  // namespace sweepkit
