// One game played click by click through the recorder, by what solve() says.
#include "sweepkit/play/play.h"
#include "sweepkit/replay/recorder.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

Replay played_game(const Request& request, std::int64_t index, PlayEffort effort,
                   const Limits& limits) {
    return played_game(request, index, PlayStyle{effort}, limits);
}

Replay played_game(const Request& request, std::int64_t index, const PlayStyle& style,
                   const Limits& limits) {
    constexpr int kCellSize = 16;
    const Request started = with_start(request);
    (void)Position(request.size.rows, request.size.cols, request.size.mines);
    Recorder recorder(generate_board(started, index), kCellSize);
    recorder.set_fact("player", "sweepkit");
    recorder.set_fact("program", "sweepkit");
    recorder.set_fact("fair", false);
    recorder.set_fact("official", false);
    std::int64_t time_ms = 0;
    const auto click = [&](Action action, Cell cell) {
        const auto step = [&](EventKind kind) {
            recorder.step(kind, static_cast<std::int32_t>(cell.col * kCellSize + kCellSize / 2),
                          static_cast<std::int32_t>(cell.row * kCellSize + kCellSize / 2),
                          time_ms += 50);
        };
        constexpr std::array kPresses{EventKind::kLeftPress, EventKind::kRightPress,
                                      EventKind::kMiddlePress};
        constexpr std::array kReleases{EventKind::kLeftRelease, EventKind::kRightRelease,
                                       EventKind::kMiddleRelease};
        step(kPresses.at(static_cast<std::size_t>(action)));
        step(kReleases.at(static_cast<std::size_t>(action)));
    };
    click(Action::kLeft, started.start->cell);
    while (!recorder.game().is_over()) {
        const Position seen(recorder.game());
        const std::vector<Cell> safe = style.goal == PlayGoal::kWin
                                           ? solve(seen, {.limits = limits}).safe
                                           : std::vector<Cell>();
        for (const Cell cell : safe) {
            if (recorder.game().cells()[cell] != CellState::kOpen) click(Action::kLeft, cell);
        }
        if (!safe.empty()) continue;
        const BestMove move = solve(seen, {.limits = limits,
                                           .best = style.effort,
                                           .goal = style.goal,
                                           .uses_flags = style.uses_flags})
                                  .best.value();
        click(move.action.value_or(Action::kLeft), move.cell.value());
    }
    return recorder.replay();
}

}  // namespace sweepkit
