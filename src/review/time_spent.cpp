#include "review/time_spent.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "measure/neighbours.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

/// A longer pause is taken to be a break, and counts as no more than this against a pattern.
constexpr double kLongestThought = 10;
constexpr std::size_t kMembers = sizeof(TimeSpent) / sizeof(double);

bool ends_a_span(const ClickReason& reason) {
    return reason.think_s &&
           (reason.click.outcome.effective || reason.click.outcome.effect == Effect::kExploded);
}

/// The median thought before a single hint, which is what a click takes this player anyway.
double usual_click_s(std::span<const ClickReason> clicks) {
    std::vector<double> times;
    for (const ClickReason& reason : clicks) {
        if (ends_a_span(reason) && reason.pattern == Pattern::kSingle)
            times.push_back(reason.think_s.value_or(0));
    }
    if (times.empty()) return 0;
    const auto middle = times.begin() + std::ssize(times) / 2;
    std::nth_element(times.begin(), middle, times.end());
    return *middle;
}

/// By click: whether it set a flag that no later chord used. The last flags of a game that was not
/// won might yet have been, so only those with no covered cell left to chord for are counted there.
std::vector<bool> unused_flags(std::span<const ClickReason> clicks, const Board& board) {
    Game game(board);
    for (const ClickReason& reason : clicks) {
        if (reason.click.outcome.effect != Effect::kNothing) game.play(reason.click.move);
    }
    const auto is_left = [&](Cell cell) {
        return !board.is_mine(cell) && game.cells()[cell] != CellState::kOpen;
    };
    CellMap<std::uint8_t> is_used(board);
    std::vector<bool> unused(clicks.size());
    for (std::size_t i = clicks.size(); i-- > 0;) {
        const auto [action, cell] = clicks[i].click.move;
        if (!clicks[i].click.outcome.effective) continue;
        if (action == Action::kChord)
            for_each_near(board, cell, [&](Cell near) { is_used[near] = 1; });
        if (action != Action::kFlag || is_used[cell] != 0) continue;
        bool could_be_used = false;
        for_each_near(board, cell, [&](Cell number) {
            for_each_near(board, number, [&](Cell near) {
                could_be_used |= !board.is_mine(number) && is_left(near);
            });
        });
        unused[i] = !could_be_used;
    }
    return unused;
}

/// A pattern's click is the first of its step, so it is held against the single hints that were
/// too, and against those of its own kind of click where there are a few.
void set_lost_times(std::vector<TimeSpent>& times, const std::vector<const ClickReason*>& ends) {
    constexpr int kFew = 5;
    constexpr std::size_t kAnyAction = 3;
    const auto thought_of = [](const TimeSpent& time) {
        return std::min(time.think_s - time.wasted_s, kLongestThought);
    };
    std::array<double, kAnyAction + 1> sums{};
    std::array<int, kAnyAction + 1> counts{};
    for (std::size_t i = 0; i < times.size(); ++i) {
        if (ends[i]->pattern != Pattern::kSingle || ends[i]->is_follow_up) continue;
        for (const std::size_t kind :
             {static_cast<std::size_t>(ends[i]->click.move.action), kAnyAction}) {
            sums.at(kind) += thought_of(times[i]);
            ++counts.at(kind);
        }
    }
    for (std::size_t i = 0; i < times.size() && counts[kAnyAction] > 0; ++i) {
        if (ends[i]->pattern <= Pattern::kSingle) continue;
        auto kind = static_cast<std::size_t>(ends[i]->click.move.action);
        if (counts.at(kind) < kFew) kind = kAnyAction;
        times[i].lost_s = thought_of(times[i]) - sums.at(kind) / counts.at(kind);
    }
}

double number_of(std::optional<Pattern> pattern) {
    return pattern ? static_cast<int>(*pattern) : TimeSpent::kNone;
}

}  // namespace

std::vector<TimeSpent> time_spent_in(std::span<const ClickReason> clicks, const Board& board) {
    const double usual_s = usual_click_s(clicks);
    const std::vector<bool> is_unused = unused_flags(clicks, board);
    const bool has_moving =
        lists::any_of(clicks, [](const ClickReason& reason) { return reason.moving_s > 0; });
    std::vector<TimeSpent> times;
    std::vector<const ClickReason*> ends;
    double wasted_s = 0;
    for (std::size_t i = 1; i < clicks.size(); ++i) {
        const ClickReason& reason = clicks[i];
        if (!ends_a_span(reason)) {
            // The time before a wasted click may have gone to the next step, beyond what a click
            // takes.
            if (reason.think_s)
                wasted_s +=
                    std::min(reason.time_s - clicks[i - 1].time_s, usual_s + reason.moving_s);
            continue;
        }
        TimeSpent time{reason.time_s, number_of(reason.pattern), reason.think_s.value_or(0)};
        time.wasted_s = std::min(std::exchange(wasted_s, 0), time.think_s);
        time.thought_s = time.think_s - time.wasted_s;
        time.moving_s = reason.moving_s;
        time.distance = has_moving ? reason.distance : 0;
        if (is_unused[i]) {
            // The mine had to be found anyway, so the flag costs only the click.
            time.unused_flag_s = std::min(time.thought_s, usual_s);
            time.thought_s -= time.unused_flag_s;
            time.unused_flag_s += std::exchange(time.moving_s, 0);
            time.distance = 0;
        }
        time.risk = reason.risk.value_or(0);
        time.guessed_past = number_of(reason.guessed_past);
        time.is_fatal = reason.click.outcome.effect == Effect::kExploded ? 1 : 0;
        times.push_back(time);
        ends.push_back(&reason);
    }
    set_lost_times(times, ends);
    return times;
}

Data packed(std::span<const TimeSpent> times) {
    Data::Matrix matrix{std::ssize(times), kMembers, std::vector<double>(times.size() * kMembers)};
    if (!times.empty()) std::memcpy(matrix.values.data(), times.data(), times.size_bytes());
    return matrix;
}

std::vector<TimeSpent> unpacked(const Data& matrix) {
    const std::vector<double>& values = matrix.get<Data::Matrix>().values;
    std::vector<TimeSpent> times(values.size() / kMembers);
    if (!times.empty())
        std::memcpy(static_cast<void*>(times.data()), values.data(),
                    values.size() * sizeof(double));
    return times;
}

}  // namespace sweepkit
