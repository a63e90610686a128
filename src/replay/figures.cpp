#include "replay/figures.h"

#include <cmath>
#include <cstdlib>

#include "replay/modes.h"
#include "replay/ranked_levels.h"
#include "replay/times.h"
#include "support/format.h"
#include "sweepkit/measure/measure.h"

namespace sweepkit {
namespace {

// Formats round their times to hundredths in different ways.
constexpr std::int64_t kRoundingMs = 10;

template <class A, class B>
std::optional<double> ratio(A above, B below) {
    if (below == 0) return std::nullopt;
    return static_cast<double>(above) / static_cast<double>(below);
}

void compare_with_play(const Replay& replay, const Playback& played, Analysis& analysis) {
    const Game& game = played.game();
    const StoredFigures& stored = replay.stored;
    if (!game.is_over()) {
        analysis.complete = false;
        analysis.notes.emplace_back("incomplete: the events stop before the game ends");
    }
    if (stored.won && *stored.won != (game.status() == GameStatus::kWon)) {
        analysis.notes.emplace_back(*stored.won ? "stored as won, but the events do not win"
                                                : "stored as not won, but the events win");
    }
    const std::size_t events = played.events_played();
    const std::int64_t time_ms = events > 0 ? replay.events[events - 1].time_ms : 0;
    if (stored.time_ms && std::abs(*stored.time_ms - time_ms) > kRoundingMs) {
        analysis.notes.push_back(str_format("the stored time is {} s, but the events take {} s",
                                            seconds_text(*stored.time_ms), seconds_text(time_ms)));
    }
}

}  // namespace

Figures figures_of(const Game& game, std::int64_t time_ms, double path) {
    const Score& score = game.score();
    const double time = static_cast<double>(time_ms) / 1000;
    const auto bbbv = static_cast<double>(score.bbbv);
    const auto solved = static_cast<double>(score.solved_bbbv);
    Figures figures{
        .score = score,
        .won = game.status() == GameStatus::kWon,
        .time_s = time,
        .path = path,
        .bbbv_per_s = ratio(solved, time),
        .ioe = ratio(solved, score.cl()),
        .correctness = ratio(score.ce, score.cl()),
        .throughput = ratio(solved, score.ce),
    };
    if (solved == 0) return figures;

    const double estimate = time * (bbbv / solved);
    const double qg = std::pow(time, 1.7) / solved;
    figures.est_time_s = estimate;
    figures.rqp = estimate * (estimate + 1) / bbbv;
    figures.qg = qg;
    if (const RankedLevel* const level = ranked_level_of(game.board())) {
        figures.stnb = ratio(level->stnb_constant * std::sqrt(solved / bbbv), qg);
    }
    return figures;
}

Analysis analyse(const Replay& replay) {
    Analysis analysis{.complete = !replay.cut};
    if (replay.cut)
        analysis.notes.emplace_back("incomplete: the file is cut short after its events");
    if (is_playable(replay)) {
        Playback playback(replay);
        playback.finish();
        analysis.figures = playback.figures();
        compare_with_play(replay, playback, analysis);
    } else {
        analysis.notes.push_back(text_of(unplayable_cause(replay)));
    }
    const std::int64_t real =
        analysis.figures ? analysis.figures->score.bbbv : bbbv(replay.board, 1);
    if (replay.stored.bbbv.value_or(real) != real) {
        analysis.notes.push_back(
            str_format("the stored 3BV is {}, but the board's is {}", *replay.stored.bbbv, real));
    }
    return analysis;
}

}  // namespace sweepkit
