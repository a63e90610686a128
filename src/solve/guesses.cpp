// The guesses of a recorded game, and how lucky they were.
#include "solve/guesses.h"

#include <cassert>
#include <cmath>
#include <cstdlib>

#include "measure/neighbours.h"
#include "solve/best/fifty_fifties.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

bool is_fifty_fifty(const Move& move, const std::vector<int>& risked, const Solution& solution,
                    const SolverGrid& grid, const Limits& limits) {
    const auto is_even = [&](int cell) {
        return std::abs(solution.probabilities[grid.cell(cell)].value_or(0) - 0.5) < 1e-9;
    };
    if (!lists::all_of(risked, is_even)) return false;
    // A chord on both halves of a 50/50, or on two of them, risks more than either does.
    if (risk_of(move, solution, limits) > 0.5 + 1e-9) return false;
    Budget budget(limits);
    SolvedPosition solved(grid);
    solved.begin(solution.position, false, budget);
    return are_in_fifty_fifties(risked, solved, budget);
}

void mark_safe(const std::vector<Cell>& cells, const SolverGrid& grid, Knowledge& proved) {
    for (const Cell cell : cells) {
        if (proved.status(grid.index_of(cell)) == Knowledge::kUnknown)
            proved.mark_safe(grid.index_of(cell));
    }
}

}  // namespace

std::vector<Cell> SeenClick::cells() const {
    const auto [action, target] = click.move;
    if (click.outcome.effect == Effect::kFlagged) return {target};
    const int reach = action == Action::kChord ? 1 : 0;
    std::vector<Cell> opened;
    for (const Cell cell : game.last_opened()) {
        if (std::abs(cell.row - target.row) <= reach && std::abs(cell.col - target.col) <= reach)
            opened.push_back(cell);
    }
    return opened;
}

void for_each_click(const Replay& replay, const Limits& limits,
                    const std::function<void(const SeenClick&)>& visit) {
    assert(limits.began);
    Budget budget(limits);
    Playback playback(replay);
    const Game& game = playback.game();
    Position position(replay.board.rows(), replay.board.cols(), replay.board.mines());
    // What was proved stays so, and single hints and pairs prove most clicks, so few need solving.
    const SolverGrid grid(position.rows(), position.cols());
    Knowledge proved(grid);
    proved.reset(position.mines(), nullptr);
    bool begun = false;
    while (const std::optional<Click> click = playback.next_click()) {
        SeenClick seen{*click, game, position, !begun, nullptr, false};
        std::vector<int> risked;
        for (const Cell cell :
             begun && !game.last_opened().empty() ? seen.cells() : std::vector<Cell>())
            risked.push_back(grid.index_of(cell));
        const auto is_risky = [&] {
            std::erase_if(risked,
                          [&](int cell) { return proved.status(cell) == Knowledge::kSafe; });
            return !risked.empty();
        };
        proved.use_single_hints();
        while (is_risky() && proved.use_pairs()) {
        }
        std::optional<Solution> solution;
        if (is_risky()) {
            check_time(budget);
            solution = solve(position, {.limits = limits});
            mark_safe(solution->safe, grid, proved);
        }
        if (is_risky()) {
            seen.guessed_in = &*solution;
            seen.was_due = is_fifty_fifty(click->move, risked, *solution, grid, limits);
        }
        visit(seen);
        if (click->move.action == Action::kFlag && click->outcome.effect != Effect::kNothing) {
            const bool flagged = click->outcome.effect == Effect::kFlagged;
            position.set(click->move.cell, flagged ? Position::kFlagged : Position::kCovered);
        }
        for (const Cell cell : game.last_opened()) {
            begun = true;
            if (game.hints()[cell] == kMineHint) continue;
            position.set(cell, game.hints()[cell]);
            proved.see(grid.index_of(cell), game.hints()[cell]);
        }
    }
}

double risk_of(const Move& move, const Solution& solution, const Limits& limits) {
    // A small risk would lose digits as 1 - (1 - risk).
    return move.action == Action::kChord ? 1 - chance_to_survive(move, solution, limits)
                                         : solution.probabilities[move.cell].value();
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
    for_each_click(replay, limits.running(), [&](const SeenClick& seen) {
        so_far.count += seen.guessed_in != nullptr ? 1 : 0;
        so_far.needless += seen.is_needless() ? 1 : 0;
        counts.push_back(so_far);
    });
    return counts;
}

std::vector<double> pluck_by_click(const Replay& replay, const Limits& limits) {
    double so_far = 0;
    std::vector<double> sums;
    const Limits shared = limits.running();
    for_each_click(replay, shared, [&](const SeenClick& seen) {
        if (seen.game.status() == GameStatus::kLost) {
            so_far = HUGE_VAL;
        } else if (seen.guessed_in != nullptr) {
            so_far -= std::log10(chance_to_survive(seen.click.move, *seen.guessed_in, shared));
        }
        sums.push_back(so_far);
    });
    return sums;
}

}  // namespace sweepkit
