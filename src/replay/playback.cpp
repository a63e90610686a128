#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "replay/figures.h"
#include "replay/modes.h"
#include "replay/mouse.h"
#include "simd/kernels.h"
#include "sweepkit/support/error.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kNever = std::numeric_limits<std::int64_t>::max();

using Roots = std::array<double, 1024>;

/// The pointer mostly moves a few pixels, and looking a root up takes half as long.
const Roots& small_roots() {
    static const Roots roots = [] {
        Roots table{};
        for (std::size_t i = 0; i < table.size(); ++i) table[i] = std::sqrt(i);
        return table;
    }();
    return roots;
}

}  // namespace

class Playback::State {
  public:
    explicit State(const Replay& played)
        : replay(played), game(played.board, played.rules.question_marks) {
        game.set_openings_lift_flags(played.rules.openings_lift_flags);
    }

    [[nodiscard]] bool at_end() const { return next == replay.events.size() || game.is_over(); }

    /// Plays until the next event is later than `until`, or `stop(event, move, outcome)` is true.
    template <class Stop>
    void advance(std::int64_t until, Stop stop) {
        const Event* const first = replay.events.data();
        const Event* const end = first + replay.events.size();
        const Event* ahead = first + next;
        const Event* const last =
            until == kNever ? end : std::find_if(ahead, end, [&](const Event& event) {
                return event.time_ms > until;
            });
        const Event* unfollowed = ahead;
        for (bool stopped = game.is_over(); !stopped;) {
            ahead = std::find_if(ahead, last,
                                 [](const Event& event) { return event.kind != EventKind::kMove; });
            if (ahead == last) break;
            const Event& event = *ahead++;
            if (!has_pointer(event)) game.set_question_marks(!game.question_marks());
            const Cell cell = cell_at(replay, event);
            const auto state =
                game.board().contains(cell) ? std::optional(game.cells()[cell]) : std::nullopt;
            const std::optional<Move> move = mouse_.take(event.kind, cell, state, replay.rules);
            if (!move) continue;
            if (game.status() == GameStatus::kReady) {
                unfollowed = ahead;
                latest_ms_ = std::max(event.time_ms, 0);  // No game begins before time 0.
                x_ = event.x;
                y_ = event.y;
            }
            stopped = stop(event, *move, game.play(*move)) || game.is_over();
        }
        if (game.status() != GameStatus::kReady) follow(unfollowed, ahead);
        if (ahead != first + next) time_ms = ahead[-1].time_ms;
        next = ahead - first;
    }

    void advance(std::int64_t until) {
        advance(until, [](const Event&, const Move&, Outcome) { return false; });
    }

    const Replay& replay;
    Game game;
    std::size_t next = 0;
    std::int64_t time_ms = 0;
    double pixels = 0;
    std::pair<std::int64_t, std::int64_t> step_back;

  private:
    /// Adds to the path, and watches the clock. It is a pass of its own, so that no click's branch
    /// holds it up.
    [[gnu::noinline]] void follow(const Event* event, const Event* end) {
        constexpr std::ptrdiff_t kPlainRun = 8;
        const auto pixels_in = [&](std::int64_t cells) {
            return static_cast<std::uint32_t>(
                std::min<std::int64_t>(cells * replay.cell_size, INT32_MAX));
        };
        const std::uint32_t width = pixels_in(replay.board.cols());
        const std::uint32_t height = pixels_in(replay.board.rows());
        while (event != end) {
            const Event* const next_run = event + std::min(end - event, kPlainRun);
            follow_plainly(std::exchange(event, next_run), next_run, width, height);
            const Event* last = event - 1;
            if (std::max(width, height) > kLongestPathSide || last->time_ms != latest_ms_ ||
                std::cmp_not_equal(last->x, x_) || std::cmp_not_equal(last->y, y_))
                continue;
            last += kernels().add_path(last, end - event, width, height, pixels);
            event = last + 1;
            latest_ms_ = last->time_ms;
            x_ = last->x;
            y_ = last->y;
        }
    }

    void follow_plainly(const Event* event, const Event* end, std::uint64_t width,
                        std::uint64_t height) {
        const Roots& roots = small_roots();
        double sum = pixels;
        std::uint64_t last_x = x_;
        std::uint64_t last_y = y_;
        std::int64_t latest = latest_ms_;
        for (; event != end; ++event) {
            if (event->time_ms >= latest) [[likely]] {
                latest = event->time_ms;
            } else if (latest - event->time_ms > step_back.first - step_back.second) {
                step_back = {latest, event->time_ms};
            }
            const std::uint64_t x = static_cast<std::uint32_t>(event->x);
            const std::uint64_t y = static_cast<std::uint32_t>(event->y);
            if (x >= width || y >= height || !has_pointer(*event)) [[unlikely]] {
                continue;
            }
            const std::uint64_t square = (x - last_x) * (x - last_x) + (y - last_y) * (y - last_y);
            if (square < roots.size()) [[likely]] {
                sum += roots[square];
            } else {
                sum += std::sqrt(static_cast<double>(square));
            }
            last_x = x;
            last_y = y;
        }
        latest_ms_ = latest;
        x_ = last_x;
        y_ = last_y;
        pixels = sum;
    }

    Mouse mouse_;
    std::int64_t latest_ms_ = 0;
    // Where the pointer last was on the board, once the game has begun.
    std::uint64_t x_ = 0;
    std::uint64_t y_ = 0;
};

Playback::Playback(const Replay& replay) {
    if (!is_playable(replay)) throw Error(unplayable_cause(replay));
    state_ = std::make_unique<State>(replay);
}

Playback::Playback(Playback&&) noexcept = default;
Playback& Playback::operator=(Playback&&) noexcept = default;
Playback::~Playback() = default;

std::optional<Click> Playback::next_click() {
    std::optional<Click> click;
    state_->advance(kNever, [&](const Event& event, const Move& move, Outcome outcome) {
        click = {event, move, outcome};
        return true;
    });
    return click;
}

void Playback::seek(std::int64_t time_ms) {
    const auto played = std::span(state_->replay.events).first(state_->next);
    if (std::any_of(played.begin(), played.end(),
                    [&](const Event& event) { return event.time_ms > time_ms; })) {
        state_ = std::make_unique<State>(state_->replay);
    }
    state_->advance(time_ms);
    if (!state_->at_end()) state_->time_ms = time_ms;
}

void Playback::finish() {
    state_->advance(kNever);
}

std::size_t Playback::events_played() const noexcept {
    return state_->next;
}

std::pair<std::int64_t, std::int64_t> Playback::longest_step_back() const noexcept {
    return state_->step_back;
}

const Game& Playback::game() const noexcept {
    return state_->game;
}

Figures Playback::figures() const {
    const Replay& replay = state_->replay;
    const std::int64_t time_ms =
        state_->at_end() && replay.time_ms ? *replay.time_ms : state_->time_ms;
    return figures_of(state_->game, std::max<std::int64_t>(time_ms, 0),
                      state_->pixels * 16 / replay.cell_size);
}

Game game_at(const Replay& replay, double seconds) {
    if (std::isnan(seconds)) throw Error(message(Code::kBadMoment));
    Playback playback(replay);
    // A decimal such as 1.001 may lie just below its millisecond.
    playback.seek(
        static_cast<std::int64_t>(std::floor(std::clamp(seconds, -1e9, 1e9) * 1000 + 1e-3)));
    return playback.game();
}

}  // namespace sweepkit
