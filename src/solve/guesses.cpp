// The guesses of a recorded game, and how lucky they were.
#include "solve/guesses.h"

#include <cmath>
#include <cstdlib>

#include "measure/neighbours.h"
#include "support/lists.h"

namespace sweepkit {

void for_each_click(const Replay& replay, const Limits& limits,
                    const std::function<void(const SeenClick&)>& visit) {
    Playback playback(replay);
    const Game& game = playback.game();
    Position seen(replay.board.rows(), replay.board.cols(), replay.board.mines());
    // What was provably safe stays so, so most clicks need no solving.
    CellMap<std::uint8_t> safe(replay.board);
    bool begun = false;
    while (const std::optional<Click> click = playback.next_click()) {
        const Cell target = click->move.cell;
        const int reach = click->move.action == Action::kChord ? 1 : 0;
        const auto is_risked = [&](Cell cell) {
            return std::abs(cell.row - target.row) <= reach &&
                   std::abs(cell.col - target.col) <= reach && safe[cell] == 0;
        };
        std::optional<Solution> solution;
        if (begun && lists::any_of(game.last_opened(), is_risked)) {
            solution = solve(seen, {.limits = limits});
            for (const Cell cell : solution->safe) safe[cell] = 1;
            if (!lists::any_of(game.last_opened(), is_risked)) solution.reset();
        }
        visit({*click, game, seen, !begun, solution ? &*solution : nullptr});
        if (click->move.action == Action::kFlag && click->outcome.effect != Effect::kNothing) {
            const bool flagged = click->outcome.effect == Effect::kFlagged;
            seen.set(target, flagged ? Position::kFlagged : Position::kCovered);
        }
        for (const Cell cell : game.last_opened()) {
            begun = true;
            if (game.hints()[cell] != kMineHint) seen.set(cell, game.hints()[cell]);
        }
    }
}

double chance_to_survive(const Move& move, const Solution& solution, const Limits& limits) {
    if (move.action != Action::kChord) return 1 - solution.probabilities[move.cell].value_or(0);
    // A chord is safe just if every flag round it is right.
    double chance = 1;
    Position supposed = solution.position;
    Solution given = solution;
    for_each_near(supposed, move.cell, [&](Cell cell) {
        if (supposed.cells()[cell] != Position::kFlagged || given.probabilities[cell] == 1.0 ||
            chance == 0)
            return;
        if (supposed != given.position) given = solve(supposed, {.limits = limits});
        chance *= given.probabilities[cell].value_or(1);
        supposed.set(cell, Position::kMine);
    });
    return chance;
}

std::vector<Guesses> guesses_by_click(const Replay& replay, const Limits& limits) {
    Guesses so_far;
    std::vector<Guesses> counts;
    for_each_click(replay, limits, [&](const SeenClick& seen) {
        so_far.count += seen.guessed_in != nullptr ? 1 : 0;
        so_far.needless += seen.guessed_in != nullptr && !seen.guessed_in->safe.empty() ? 1 : 0;
        counts.push_back(so_far);
    });
    return counts;
}

std::vector<double> pluck_by_click(const Replay& replay, const Limits& limits) {
    double so_far = 0;
    std::vector<double> sums;
    for_each_click(replay, limits, [&](const SeenClick& seen) {
        if (seen.game.status() == GameStatus::kLost) {
            so_far = HUGE_VAL;
        } else if (seen.guessed_in != nullptr) {
            so_far -= std::log10(chance_to_survive(seen.click.move, *seen.guessed_in, limits));
        }
        sums.push_back(so_far);
    });
    return sums;
}

}  // namespace sweepkit
