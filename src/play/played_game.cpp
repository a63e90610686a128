// One game played click by click through the recorder, by what solve() says.
#include "sweepkit/play/play.h"
#include "sweepkit/replay/recorder.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

Replay played_game(const Request& request, std::int64_t index, PlayEffort effort,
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
    const auto click = [&](Cell cell) {
        if (recorder.game().cells()[cell] == CellState::kOpen) return;
        for (const EventKind kind : {EventKind::kLeftPress, EventKind::kLeftRelease}) {
            recorder.step(kind, static_cast<std::int32_t>(cell.col * kCellSize + kCellSize / 2),
                          static_cast<std::int32_t>(cell.row * kCellSize + kCellSize / 2),
                          time_ms += 50);
        }
    };
    click(started.start->cell);
    while (!recorder.game().is_over()) {
        const Position seen(recorder.game());
        std::vector<Cell> cells = solve(seen, {.limits = limits}).safe;
        if (cells.empty())
            cells.push_back(solve(seen, {.limits = limits, .best = effort}).best->cell.value());
        for (const Cell cell : cells) click(cell);
    }
    return recorder.replay();
}

}  // namespace sweepkit
