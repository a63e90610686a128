#include "replay/figures.h"

#include <cmath>

#include "replay/evidence.h"
#include "replay/modes.h"
#include "replay/ranked_levels.h"

namespace sweepkit {
namespace {

template <class A, class B>
std::optional<double> ratio(A above, B below) {
    if (below == 0) return std::nullopt;
    return static_cast<double>(above) / static_cast<double>(below);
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

std::optional<double> toollib_rqp(const Figures& figures) {
    return ratio(figures.time_s * figures.time_s, figures.score.solved_bbbv);
}

std::optional<double> toollib_stnb(const Figures& figures, const Board& board) {
    const RankedLevel* const level = ranked_level_of(board);
    if (level == nullptr || !figures.stnb) return std::nullopt;
    return *figures.stnb / level->stnb_constant * level->toollib_stnb_constant;
}

Analysis analyse(const Replay& replay) {
    Analysis analysis{.complete = !replay.cut};
    const auto note = [&](const Message& cause) { analysis.messages.push_back(cause); };
    if (replay.cut) note(message(Code::kIncomplete, Code::kFileCutShort));
    std::optional<Playback> played;
    if (is_playable(replay)) {
        played.emplace(replay).finish();
        analysis.figures = played->figures();
        if (!played->game().is_over()) {
            analysis.complete = false;
            note(message(Code::kIncomplete, Code::kEventsStop));
        }
    } else {
        note(unplayable_cause(replay));
    }
    const Evidence evidence(replay, played ? &*played : nullptr);
    for (const Message& contradiction : evidence.contradictions) note(contradiction);
    analysis.time_is_false = evidence.time_is_false;
    return analysis;
}

}  // namespace sweepkit
