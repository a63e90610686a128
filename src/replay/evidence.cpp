#include "replay/evidence.h"

#include <map>

#include "replay/mouse.h"
#include "replay/times.h"
#include "support/message.h"
#include "sweepkit/measure/measure.h"

namespace sweepkit {
namespace {

/// Formats round their times to hundredths in different ways.
constexpr std::int64_t kRoundingMs = 10;
/// Minesweeper X's clock steps back by a tick of the system's timer now and then.
constexpr std::int64_t kMostJitterMs = 100;

/// The clock of a game that was given up has run on past its last event. That of a game of one
/// click may have run from the press.
bool agrees(std::int64_t stored_ms, std::int64_t events_ms, bool is_over) {
    return stored_ms >= events_ms - kRoundingMs &&
           (!is_over || events_ms == 0 || stored_ms <= events_ms + kRoundingMs);
}

}  // namespace

Evidence::Evidence(const Replay& replay, const Playback* played) {
    const StoredFigures& stored = replay.stored;
    if (played != nullptr) {
        const Game& game = played->game();
        const bool won = game.status() == GameStatus::kWon;
        if (stored.won.value_or(won) != won)
            contradictions.push_back(won ? message(Code::kStoredAsNotWon)
                                         : message(Code::kStoredAsWon));

        const auto [from_ms, to_ms] = played->longest_step_back();
        clock_steps_back = from_ms - to_ms > kMostJitterMs;
        if (clock_steps_back) {
            contradictions.push_back(
                message(Code::kClockStepsBack, seconds_text(from_ms), seconds_text(to_ms)));
        }
        const std::size_t events = played->events_played();
        events_time_ms = events > 0 ? replay.events[events - 1].time_ms : 0;
        const bool has_clock = game.status() != GameStatus::kReady;
        stored_time_differs =
            stored.time_ms && has_clock && !agrees(*stored.time_ms, events_time_ms, game.is_over());
        if (stored_time_differs) {
            contradictions.push_back(message(Code::kStoredTimeDiffers,
                                             seconds_text(*stored.time_ms),
                                             seconds_text(events_time_ms)));
        }
        time_is_false =
            clock_steps_back || (stored_time_differs && replay.time_ms == stored.time_ms);
    }
    if (!stored.bbbv) return;
    const std::int64_t real =
        played != nullptr ? played->game().score().bbbv : bbbv(replay.board, 1);
    if (*stored.bbbv != real)
        contradictions.push_back(message(Code::kStoredBbbvDiffers, *stored.bbbv, real));
}

/// Until a cell opens, all that matters of the board is which cells have flags.
std::optional<FirstOpening> first_opening(const Replay& replay) {
    if (replay.cell_size <= 0) return std::nullopt;
    Mouse mouse;
    std::map<std::pair<std::int64_t, std::int64_t>, CellState> marks;
    bool question_marks = replay.rules.question_marks;
    for (std::size_t i = 0; i < replay.events.size(); ++i) {
        const Event& event = replay.events[i];
        if (event.kind == EventKind::kMove) continue;
        if (!has_pointer(event)) question_marks = !question_marks;
        const auto state =
            is_on_board(replay, event) ? std::optional(CellState::kCovered) : std::nullopt;
        const auto move = mouse.take(event.kind, cell_at(replay, event), state, replay.rules);
        if (!move || !replay.board.contains(move->cell)) continue;
        CellState& mark = marks[{move->cell.row, move->cell.col}];
        if (move->action == Action::kFlag) mark = after_right_click(mark, question_marks);
        if (move->action == Action::kLeft && mark != CellState::kFlag)
            return FirstOpening{event.time_ms, i + 1};
    }
    return std::nullopt;
}

}  // namespace sweepkit
