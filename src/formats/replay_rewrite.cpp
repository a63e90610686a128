#include "formats/replay_rewrite.h"

#include <algorithm>
#include <cmath>

#include "replay/facts.h"
#include "replay/modes.h"
#include "replay/mouse.h"
#include "support/message.h"
#include "support/unicode.h"
#include "sweepkit/formats/replays.h"

namespace sweepkit {
namespace {

/// Writes each click as plain presses and releases. One that would mean something else under plain
/// rules is made off the board, where it counts and does nothing.
class Respeller {
  public:
    explicit Respeller(const Replay& replay)
        : replay_(replay), marks_(replay.board), flag_events_(replay.board) {}

    std::vector<Event> run() {
        Playback playback(replay_);
        for (std::size_t done = 0;;) {
            const std::optional<Click> click = playback.next_click();
            for (; done < playback.events_played(); ++done) {
                if (has_pointer(replay_.events[done]))
                    add(replay_.events[done], {EventKind::kMove});
            }
            if (!click) return std::move(events_);
            add_click(*click, playback.game());
        }
    }

    [[nodiscard]] bool lifted_flags() const { return lifted_flags_; }

  private:
    void add(Event event, std::initializer_list<EventKind> kinds) {
        for (const EventKind kind : kinds) {
            event.kind = kind;
            events_.push_back(event);
        }
    }

    void add_click(const Click& click, const Game& game) {
        const auto [action, cell] = click.move;
        // A flag that has stopped this click may be lifted later, and so never be written.
        bool stays = replay_.board.contains(cell) &&
                     (click.outcome.effect != Effect::kNothing ||
                      (action != Action::kFlag && !replay_.rules.openings_lift_flags));
        if (action == Action::kFlag && stays) {
            // A question mark protects nothing, so it can be a covered cell.
            stays = std::exchange(marks_[cell], game.cells()[cell]) != CellState::kQuestion;
            flag_events_[cell] = events_.size();
        }
        const Event event = stays ? click.event : off_board(replay_, click.event);
        if (action == Action::kLeft) add(event, {EventKind::kLeftPress, EventKind::kLeftRelease});
        if (action == Action::kFlag) add(event, {EventKind::kRightPress, EventKind::kRightRelease});
        if (action == Action::kChord && stays)
            add(event, {EventKind::kMiddlePress, EventKind::kMiddleRelease});
        if (action == Action::kChord && !stays) {
            add(event, {EventKind::kLeftPress, EventKind::kRightPress, EventKind::kLeftRelease,
                        EventKind::kRightRelease});
        }
        if (game.status() == GameStatus::kLost) return;  // A chord needed its wrong flag to lose.
        for (const Cell opened : game.last_opened()) {
            if (marks_[opened] != CellState::kFlag) continue;
            lifted_flags_ = true;
            for (const std::size_t at : {flag_events_[opened], flag_events_[opened] + 1})
                events_[at] = off_board(replay_, events_[at]);
        }
    }

    const Replay& replay_;
    CellMap<CellState> marks_;
    CellMap<std::size_t> flag_events_;  // Where each cell's last right click is in the events.
    std::vector<Event> events_;
    bool lifted_flags_ = false;
};

/// The figures that do not depend on the time.
Figures timeless(const Figures& figures) {
    return {.score = figures.score, .won = figures.won, .path = figures.path};
}

}  // namespace

Event off_board(const Replay& replay, Event event) {
    event.x = static_cast<std::int32_t>(replay.board.cols() * replay.cell_size);
    event.y = static_cast<std::int32_t>(replay.board.rows() * replay.cell_size);
    return event;
}

bool uses_question_marks(const Replay& replay) {
    if (!replay.rules.question_marks || !is_playable(replay)) return false;
    Playback playback(replay);
    while (const std::optional<Click> click = playback.next_click()) {
        if (click->outcome.effect == Effect::kQuestioned) return true;
    }
    return false;
}

ReplayRewrite::ReplayRewrite(const Replay& replay, const WriteContext& context, bool respell)
    : events(replay.events),
      question_marks(replay.rules.question_marks),
      evidence(replay, nullptr),
      won(replay.stored.won.value_or(false)),
      bbbv(replay.stored.bbbv.value_or(sweepkit::bbbv(replay.board))),
      replay_(replay),
      context_(context) {
    if (!is_playable(replay)) {
        if (respell || replay.cell_size < 1) context.refuse(unplayable_cause(replay));
        time_ms = std::max(replay.time_ms.value_or(events.empty() ? 0 : events.back().time_ms), 0);
        return;
    }
    Playback playback(replay);
    playback.finish();
    events_in_game = playback.events_played();
    figures = playback.figures();
    evidence = Evidence(replay, &playback);
    won = replay.stored.won.value_or(figures->won);
    over = playback.game().is_over();
    time_ms = std::llround(figures->time_s * 1000);

    const Rules& rules = replay.rules;
    respell = respell || rules.super_click || rules.left_after_chord;
    if (respell || rules.openings_lift_flags) {
        Respeller respeller(replay);
        std::vector<Event> plain = respeller.run();
        if (respell || respeller.lifted_flags()) {
            events = std::move(plain);
            events_in_game = events.size();
            question_marks = false;
        }
    }
    if (!evidence.time_is_false) fit_clock();
}

/// Some programs start their clock at the press. EVF's readers start it at the first opening, so
/// that is put at time 0, and the game keeps its time.
void ReplayRewrite::fit_clock() {
    const Replay written{.board = replay_.board,
                         .events = events,
                         .cell_size = replay_.cell_size,
                         .rules = {.question_marks = question_marks}};
    const std::optional<FirstOpening> opening = first_opening(written);
    for (std::size_t i = 0; i < events_in_game; ++i) {
        const std::int64_t latest = opening && i < opening->events ? 0 : time_ms;
        events[i].time_ms =
            static_cast<std::int32_t>(std::min<std::int64_t>(events[i].time_ms, latest));
    }
}

void ReplayRewrite::check(const std::string& file, std::string_view format) const {
    const Input input = Input::bytes(file, std::string(context_.source)).set_format(format);
    const Replay written = read_replay(input);
    if (figures) {
        Playback playback(written);
        playback.finish();
        // RAWVF takes its time from the events, where the source may have had a false one.
        if (evidence.time_is_false ? timeless(playback.figures()) != timeless(*figures)
                                   : playback.figures() != *figures)
            context_.refuse(message(Code::kFiguresWouldChange));
        const Evidence after(written, &playback);
        if (evidence.time_is_false && !after.clock_steps_back && !after.stored_time_differs)
            context_.refuse(message(Code::kWouldHide, evidence.contradictions.front()));
    }
    if (!context_.hear_lost) return;
    std::vector<std::string> lost;
    for (const FactRule& fact : fact_rules()) {
        const Data value = fact.get(replay_);
        if (!value.is_null() && value != fact.get(written)) lost.emplace_back(fact.name);
    }
    if (lower_case(written.facts.country.text) == lower_case(replay_.facts.country.text))
        std::erase(lost, "country");
    // sweepkit reads a local time back as one, but to other readers all of EVF's are UTC.
    if (format == "evf" && replay_.facts.start_time && !replay_.facts.start_time->is_utc)
        lost.emplace_back("local_time");
    if (evidence.stored_time_differs && written.stored.time_ms != replay_.stored.time_ms)
        lost.emplace_back("stored_time_s");
    if (written.stored.bbbv != bbbv) lost.emplace_back("stored_bbbv");
    context_.hear_lost(lost);
}

}  // namespace sweepkit
