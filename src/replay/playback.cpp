#include <algorithm>
#include <cmath>
#include <limits>

#include "replay/figures.h"
#include "replay/modes.h"
#include "replay/mouse.h"
#include "sweepkit/error.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kNever = std::numeric_limits<std::int64_t>::max();

}  // namespace

class Playback::State {
  public:
    explicit State(const Replay& played)
        : replay(played), game(played.board, played.rules.question_marks) {}

    [[nodiscard]] bool at_end() const { return next == replay.events.size() || game.is_over(); }

    /// Plays until a click is made or the next event is later than `until`.
    std::optional<Click> advance(std::int64_t until) {
        while (!at_end() && replay.events[next].time_ms <= until) {
            const Event& event = replay.events[next++];
            time_ms = event.time_ms;
            if (game.status() != GameStatus::kReady) follow(event);
            if (event.kind == EventKind::kMove) continue;
            if (event.kind == EventKind::kToggleQuestionMarks)
                game.set_question_marks(!game.question_marks());
            const auto move = mouse_.take(event.kind, cell_at(replay, event), game, replay.rules);
            if (!move) continue;
            const Outcome outcome = game.play(*move);
            if (pointer_ == nullptr && game.status() != GameStatus::kReady) pointer_ = &event;
            return Click{event, *move, outcome};
        }
        return std::nullopt;
    }

    const Replay& replay;
    Game game;
    std::size_t next = 0;
    std::int64_t time_ms = 0;
    double pixels = 0;

  private:
    void follow(const Event& event) {
        if (!has_pointer(event) || !is_on_board(replay, event)) return;
        const double across = event.x - pointer_->x;
        const double down = event.y - pointer_->y;
        pixels += std::sqrt(across * across + down * down);
        pointer_ = &event;
    }

    Mouse mouse_;
    const Event* pointer_ = nullptr;  // Where it last was on the board, once the game has begun.
};

Playback::Playback(const Replay& replay) {
    if (!is_playable(replay)) throw Error(unplayable_cause(replay));
    state_ = std::make_unique<State>(replay);
}

Playback::Playback(Playback&&) noexcept = default;
Playback& Playback::operator=(Playback&&) noexcept = default;
Playback::~Playback() = default;

std::optional<Click> Playback::next_click() {
    return state_->advance(kNever);
}

void Playback::seek(std::int64_t time_ms) {
    const auto played = std::span(state_->replay.events).first(state_->next);
    if (std::any_of(played.begin(), played.end(),
                    [&](const Event& event) { return event.time_ms > time_ms; })) {
        state_ = std::make_unique<State>(state_->replay);
    }
    while (state_->advance(time_ms)) {
    }
    if (!state_->at_end()) state_->time_ms = time_ms;
}

void Playback::finish() {
    while (next_click()) {
    }
}

std::size_t Playback::events_played() const noexcept {
    return state_->next;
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

}  // namespace sweepkit
