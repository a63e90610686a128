#include <cstdlib>

#include "support/lists.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

std::vector<Guesses> guesses_by_click(const Replay& replay, const Limits& limits) {
    Playback playback(replay);
    const Game& game = playback.game();
    Position seen(replay.board.rows(), replay.board.cols(), replay.board.mines());
    // What was provably safe stays so, so most clicks need no solving.
    CellMap<std::uint8_t> safe(replay.board);
    bool begun = false;
    Guesses so_far;
    std::vector<Guesses> counts;
    while (const std::optional<Click> click = playback.next_click()) {
        const Cell target = click->move.cell;
        const int reach = click->move.action == Action::kChord ? 1 : 0;
        const auto is_risked = [&](Cell cell) {
            return std::abs(cell.row - target.row) <= reach &&
                   std::abs(cell.col - target.col) <= reach && safe[cell] == 0;
        };
        if (begun && lists::any_of(game.last_opened(), is_risked)) {
            const Solution solution = solve(seen, {.limits = limits});
            for (const Cell cell : solution.safe) safe[cell] = 1;
            if (lists::any_of(game.last_opened(), is_risked)) {
                ++so_far.count;
                so_far.needless += solution.safe.empty() ? 0 : 1;
            }
        }
        for (const Cell cell : game.last_opened()) {
            begun = true;
            if (game.hints()[cell] != kMineHint) seen.set(cell, game.hints()[cell]);
        }
        counts.push_back(so_far);
    }
    return counts;
}

}  // namespace sweepkit
