#include "solve/doubts.h"

#include <algorithm>

namespace sweepkit {
namespace {

bool decides_more(const Odds& counted, const Odds& proved, const Constraints& constraints) {
    const bool has_cells_elsewhere =
        constraints.knowledge.unknown_cells() > constraints.regions.boxes().cell_count();
    return (has_cells_elsewhere && is_certain(counted.elsewhere)) ||
           !std::equal(counted.boxes.begin(), counted.boxes.end(), proved.boxes.begin(),
                       [](double a, double b) { return is_certain(a) == is_certain(b); });
}

}  // namespace

std::optional<Odds> odds_despite_doubts(Position& position, const Constraints& constraints,
                                        Budget& budget) {
    // The count is of the whole board, and any number of its mines may lie beyond a cut edge.
    if (position.doubts().is_cut()) position.set_mines(std::nullopt);
    if (!position.mine_count()) return certainties_of_hints(constraints.regions);
    const Knowledge& knowledge = constraints.knowledge;
    std::optional<Odds> counted = exact_odds(constraints.regions, knowledge.unknown_cells(),
                                             knowledge.unknown_mines(), budget);
    if (!position.doubts().count) return counted;

    // Odds by an assumed count could not show a cell that it decides as anything but 0 or 1.
    Odds proved = certainties_of_hints(constraints.regions);
    if (counted && !decides_more(*counted, proved, constraints)) return counted;
    position.set_mines(std::nullopt);
    return proved;
}

void settle_unseen_cells(Constraints& constraints, const Position& position, const Odds& odds) {
    const auto settle = [&](int index) {
        const Knowledge::Status status = constraints.knowledge.status(index);
        const double chance = status == Knowledge::kUnknown
                                  ? odds.of(constraints.regions.boxes().at(index))
                                  : static_cast<double>(status == Knowledge::kMine);
        if (is_certain(chance)) constraints.take_as_given(index, chance == 1);
    };
    for (const Cell cell : position.doubts().cells) settle(constraints.index_of(cell));
    if (!position.doubts().is_cut()) return;
    constraints.grid.for_each([&](int index) {
        const auto [row, col] = constraints.cell_at(index);
        if (row < 0 || col < 0 || row >= position.rows() || col >= position.cols()) settle(index);
    });
}

void withhold_doubtful_cells(Solution& solution) {
    if (solution.position.doubts().cells.empty()) return;
    for (const Cell cell : solution.position.doubts().cells) solution.probabilities[cell].reset();
    for (std::vector<Cell>* const cells : {&solution.safe, &solution.sure_mines})
        std::erase_if(*cells, [&](Cell cell) { return !solution.probabilities[cell]; });
}

}  // namespace sweepkit
