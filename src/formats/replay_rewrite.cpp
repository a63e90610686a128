#include "formats/replay_rewrite.h"

#include <algorithm>
#include <cmath>

#include "replay/modes.h"
#include "replay/mouse.h"
#include "support/message.h"
#include "sweepkit/formats/replays.h"

namespace sweepkit {

Event off_board(const Replay& replay, Event event) {
    event.x = static_cast<std::int32_t>(replay.board.cols() * replay.cell_size);
    event.y = static_cast<std::int32_t>(replay.board.rows() * replay.cell_size);
    return event;
}

ReplayRewrite::ReplayRewrite(const Replay& replay, const WriteContext& context, bool respell)
    : events(replay.events),
      question_marks(replay.rules.question_marks),
      won(replay.stored.won.value_or(false)),
      replay_(replay),
      context_(context) {
    if (!is_playable(replay)) {
        if (respell || replay.cell_size < 1) context.refuse(unplayable_cause(replay));
        time_ms = std::max(replay.time_ms.value_or(events.empty() ? 0 : events.back().time_ms), 0);
        return;
    }
    Playback playback(replay);
    if (respell || replay.rules.super_click || replay.rules.left_after_chord) {
        respell_clicks(playback);
        events_in_game = events.size();
    } else {
        playback.finish();
        events_in_game = playback.events_played();
    }
    figures = playback.figures();
    won = figures->won;
    over = playback.game().is_over();
    time_ms = std::llround(figures->time_s * 1000);
}

// A question mark protects nothing, so it can be a closed cell, and taking it away a wasted click.
void ReplayRewrite::respell_clicks(Playback& playback) {
    const auto add = [&](Event event, std::initializer_list<EventKind> kinds) {
        for (const EventKind kind : kinds) {
            event.kind = kind;
            events.push_back(event);
        }
    };
    events.clear();
    question_marks = false;
    CellMap<CellState> before(replay_.board);
    for (std::size_t done = 0;;) {
        const std::optional<Click> click = playback.next_click();
        for (; done < playback.events_played(); ++done) {
            if (has_pointer(replay_.events[done])) add(replay_.events[done], {EventKind::kMove});
        }
        if (!click) return;

        const auto [action, cell] = click->move;
        if (action == Action::kLeft)
            add(click->event, {EventKind::kLeftPress, EventKind::kLeftRelease});
        if (action == Action::kChord)
            add(click->event, {EventKind::kMiddlePress, EventKind::kMiddleRelease});
        if (action != Action::kFlag) continue;
        const bool toggles =
            click->outcome.effect != Effect::kNothing &&
            std::exchange(before[cell], playback.game().cells()[cell]) != CellState::kQuestion;
        add(toggles ? click->event : off_board(replay_, click->event),
            {EventKind::kRightPress, EventKind::kRightRelease});
    }
}

void ReplayRewrite::check(const std::string& file, std::string_view format) const {
    const Input input = Input::bytes(file, std::string(context_.source)).set_format(format);
    if (analyse(read_replay(input)).figures != figures)
        context_.refuse(message("figures-would-change"));
}

}  // namespace sweepkit
