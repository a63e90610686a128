#include "sweepkit/solve/solve.h"

#include "solve/best/best_move.h"
#include "solve/constraints.h"
#include "solve/contradiction.h"
#include "solve/odds.h"
#include "solve/reasoner.h"
#include "solve/reasons.h"
#include "support/message.h"

namespace sweepkit {
namespace {

void note_chances(Solution& solution, const Constraints& constraints, const Odds& odds) {
    const Position& position = solution.position;
    const Knowledge& knowledge = constraints.knowledge;
    const bool has_count = position.mine_count().has_value();
    for (Cell cell; cell.row < position.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < position.cols(); ++cell.col) {
            if (position.cells()[cell] >= 0) continue;
            const int index = constraints.grid.index_of(cell);
            double chance = knowledge.status(index) == Knowledge::kMine ? 1 : 0;
            if (knowledge.status(index) == Knowledge::kUnknown)
                chance = odds.of(constraints.regions.boxes().at(index));
            if (has_count || chance == 0 || chance == 1) solution.probabilities[cell] = chance;
            if (chance == 0) solution.safe.push_back(cell);
            if (chance == 1) solution.sure_mines.push_back(cell);
        }
    }
}

}  // namespace

Solution solve(const Position& position, const SolveOptions& options) {
    Budget budget(options.limits);
    Solution solution{position,
                      CellMap<std::optional<double>>(Board(position.rows(), position.cols()))};
    solution.explained = options.explain;
    if (position.cells().values().empty()) {
        if (position.mines() > 0) throw Error(message("mines-without-cells"));
        if (options.best) solution.best = won_already(options.language);
        return solution;
    }
    Constraints constraints(position, options.trust_flags);
    const Knowledge& knowledge = constraints.knowledge;
    std::optional<Odds> odds;
    const bool has_count = position.mine_count().has_value();
    if (constraints.use_hints(constraints.hints, budget)) {
        odds = has_count ? exact_odds(constraints.regions, knowledge.unknown_cells(),
                                      knowledge.unknown_mines(), budget)
                         : certainties_of_hints(constraints.regions);
    }
    if (!odds) throw Error(explain_contradiction(position, options.trust_flags, budget));

    note_chances(solution, constraints, *odds);
    const bool next_only = options.explain == Explain::kNext;
    if (options.explain == Explain::kAll || (next_only && !solution.safe.empty())) {
        Reasoner reasoner(constraints, has_count, budget);
        solution.steps = worded(next_only ? reasoner.steps_to_a_safe_cell() : reasoner.all_steps(),
                                solution, constraints.grid, options.language);
    }
    if (options.best) solution.best = best_move(solution, options, budget);
    return solution;
}

}  // namespace sweepkit
