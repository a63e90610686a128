#include "sweepkit/solve/solve.h"

#include "solve/contradiction.h"
#include "solve/odds.h"
#include "solve/survey.h"

namespace sweepkit {

Solution solve(const Position& position, const SolveOptions& options) {
    Budget budget(options.limits);
    Solution solution{position,
                      CellMap<std::optional<double>>(Board(position.rows(), position.cols()))};
    if (position.cells().values().empty()) {
        if (position.mines() > 0)
            throw Error("the position is impossible: it has mines but no cells");
        return solution;
    }
    Survey survey(position, options.trust_flags);
    const Knowledge& knowledge = survey.knowledge;
    std::optional<Odds> odds;
    if (survey.heed(survey.hints, budget))
        odds = weigh(survey.regions, knowledge.unknown_cells(), knowledge.unknown_mines(), budget);
    if (!odds) throw Error(explain_contradiction(position, options.trust_flags, budget));

    for (Cell cell; cell.row < position.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < position.cols(); ++cell.col) {
            if (position.cells()[cell] >= 0) continue;
            const int site = survey.sites.of(cell);
            double chance = knowledge.status(site) == Knowledge::kMine ? 1 : 0;
            if (knowledge.status(site) == Knowledge::kUnknown)
                chance = odds->of(survey.regions.boxes().at(site));
            solution.probabilities[cell] = chance;
            if (chance == 0) solution.safe.push_back(cell);
            if (chance == 1) solution.sure_mines.push_back(cell);
        }
    }
    return solution;
}

}  // namespace sweepkit
