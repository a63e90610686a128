#include "sweepkit/solve/solve.h"

#include "solve/constraints.h"
#include "solve/contradiction.h"
#include "solve/odds.h"
#include "support/message.h"

namespace sweepkit {

Solution solve(const Position& position, const SolveOptions& options) {
    Budget budget(options.limits);
    Solution solution{position,
                      CellMap<std::optional<double>>(Board(position.rows(), position.cols()))};
    if (position.cells().values().empty()) {
        if (position.mines() > 0) throw Error(message("mines-without-cells"));
        return solution;
    }
    Constraints constraints(position, options.trust_flags);
    const Knowledge& knowledge = constraints.knowledge;
    std::optional<Odds> odds;
    if (constraints.use_hints(constraints.hints, budget))
        odds = exact_odds(constraints.regions, knowledge.unknown_cells(), knowledge.unknown_mines(),
                          budget);
    if (!odds) throw Error(explain_contradiction(position, options.trust_flags, budget));

    for (Cell cell; cell.row < position.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < position.cols(); ++cell.col) {
            if (position.cells()[cell] >= 0) continue;
            const int index = constraints.grid.index_of(cell);
            double chance = knowledge.status(index) == Knowledge::kMine ? 1 : 0;
            if (knowledge.status(index) == Knowledge::kUnknown)
                chance = odds->of(constraints.regions.boxes().at(index));
            solution.probabilities[cell] = chance;
            if (chance == 0) solution.safe.push_back(cell);
            if (chance == 1) solution.sure_mines.push_back(cell);
        }
    }
    return solution;
}

}  // namespace sweepkit
