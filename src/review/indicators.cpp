#include "review/indicators.h"

#include <algorithm>

namespace sweepkit {

WatchedGame::WatchedGame(const Replay& watched) : replay(watched) {
    Playback playback(replay);
    const Game& game = playback.game();
    std::int64_t now = 0;
    for (std::size_t number = 0; const std::optional<Click> click = playback.next_click();
         ++number) {
        now = std::max<std::int64_t>(now, click->event.time_ms);
        if (!replay.board.contains(click->move.cell)) continue;
        const std::size_t first = opened.size();
        for (const Cell cell : game.last_opened()) {
            if (game.hints()[cell] != kMineHint) opened.push_back({cell, game.hints()[cell], now});
        }
        steps.push_back({*click, now, number, playback.events_played() - 1, first, opened.size()});
    }
    solved_bbbv = game.score().solved_bbbv;
}

}  // namespace sweepkit
