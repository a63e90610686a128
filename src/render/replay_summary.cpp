#include "render/replay_summary.h"

#include "render/explanation.h"
#include "replay/mouse.h"
#include "support/format.h"
#include "support/unicode.h"

namespace sweepkit {

ReplaySummary::ReplaySummary(const Replay& replay) : player(printable(replay.player.text)) {
    for (const Message& note : analyse(replay).messages) notes.push_back(text_of(note));
    Playback playback(replay);
    std::size_t start = replay.events.size();
    while (const std::optional<Click> click = playback.next_click()) {
        if (playback.game().status() != GameStatus::kReady)
            start = std::min(start, playback.events_played() - 1);
        if (!click->outcome.effective) wasted.push_back(click->event);
        const std::int64_t solved = playback.game().score().solved_bbbv;
        if (solved > (pace.empty() ? 0 : pace.back().solved_bbbv))
            pace.push_back({click->event.time_ms / 1000.0, solved});
    }
    for (std::size_t i = start; i < playback.events_played(); ++i) {
        const Event& event = replay.events[i];
        if (has_pointer(event) && is_on_board(replay, event)) path.push_back(event);
    }
    game = playback.game();
    figures = playback.figures();

    const Score& score = figures.score;
    headline = figures.won ? str_format("won in {:.3f} s, 3BV {}", figures.time_s, score.bbbv)
                           : str_format("{} after {:.3f} s, 3BV {} of {}",
                                        game.is_over() ? "lost" : "unfinished", figures.time_s,
                                        score.solved_bbbv, score.bbbv);
    if (figures.bbbv_per_s) headline += str_format(", {:.2f} 3BV/s", *figures.bbbv_per_s);
}

char symbol_in(const Game& game, Cell cell, bool is_abandoned) {
    const bool is_over = game.is_over() || is_abandoned;
    const bool mine = game.board().is_mine(cell);
    const CellState state = game.cells()[cell];
    if (state == CellState::kOpen) return mine ? 'X' : static_cast<char>('0' + game.hints()[cell]);
    if (state == CellState::kFlag) return mine || !is_over ? 'F' : 'f';
    if (mine && is_over) return '*';
    return state == CellState::kQuestion ? '?' : '.';
}

std::vector<std::string> ReplaySummary::details(bool with_player) const {
    const Score& score = figures.score;
    std::vector<std::string> lines{
        caption(game.board()),
        str_format("clicks: {} left, {} right, {}; path {:.0f}", score.left, score.right,
                   count_of(score.chord, "chord"), figures.path)};
    if (with_player && !player.empty()) lines.insert(lines.begin(), "played by " + player);
    lines.insert(lines.end(), notes.begin(), notes.end());
    return lines;
}

std::string wasted_text(const ReplaySummary& summary) {
    return str_format("{} of {}", count_of(std::ssize(summary.wasted), "wasted click"),
                      summary.figures.score.cl());
}

}  // namespace sweepkit
