#include "solve/efficiency/efficient_move.h"

#include <cmath>

#include "solve/efficiency/efficient_player.h"
#include "solve/reasons.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

double waste_of(const EfficientPlayer::Option& option) {
    return std::round(100 * std::max(static_cast<double>(option.waste), 0.0)) / 100;
}

Message reason_for(const EfficientPlayer::Choice& choice) {
    const EfficientPlayer::Option& best = choice.options.front();
    const Data cell = cell_value(best.move.cell);
    if (choice.basis == EfficientPlayer::Basis::kWrongFlag)
        return message(Code::kBestIsUnflag, cell);
    Message step = message(Code::kStepLeftClick, cell);
    if (best.move.action == Action::kChord) step = message(Code::kStepChord, cell, best.cells);
    if (best.move.action == Action::kFlag)
        step = message(Code::kStepFlag, cell, best.flags, cell_value(best.goal.cell), best.cells);
    return choice.basis == EfficientPlayer::Basis::kPlan
               ? message(Code::kBestIsPlanned, step, choice.planned_clicks)
               : message(Code::kBestWastesLittle, step, waste_of(best));
}

}  // namespace

BestMove efficient_move(const Solution& solution, const SolveOptions& options, BestMove to_win,
                        Budget& budget) {
    constexpr std::size_t kRunnersUp = 3;
    const Position& position = solution.position;
    EfficientPlayer player(SolverGrid(position.rows(), position.cols()), options.uses_flags);
    const EfficientPlayer::Choice choice = player.choose(position, options.trust_flags, budget);
    BestMove move = std::move(to_win);
    if (choice.options.empty()) return move;
    const Move& best = choice.options.front().move;
    move.cell = best.cell;
    move.action = best.action;
    move.reason = reason_for(choice);
    move.runners_up.clear();
    std::vector<Move> named{best};
    for (const EfficientPlayer::Option& other : choice.options) {
        // Several chords may begin with the same flag.
        if (move.runners_up.size() == kRunnersUp || lists::count(named, other.move) > 0) continue;
        named.push_back(other.move);
        move.runners_up.push_back({other.move.cell, 0, {}, other.move.action, waste_of(other)});
    }
    return move;
}

}  // namespace sweepkit
