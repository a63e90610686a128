#include "solve/graded_rules.h"

#include <algorithm>

#include "solve/odds.h"

namespace sweepkit {

void mark_cells_of(const Inference& step, Knowledge& knowledge) {
    for (const int cell : step.safe) {
        if (knowledge.status(cell) == Knowledge::kUnknown) knowledge.mark_safe(cell);
    }
    for (const int cell : step.mines) {
        if (knowledge.status(cell) == Knowledge::kUnknown) knowledge.mark_mine(cell);
    }
}

bool GradedRules::use(Knowledge& knowledge, Difficulty grade, bool has_count, Budget& budget) {
    if (grade == Difficulty::kEasy) return false;
    if (knowledge.use_pairs()) return true;
    if (grade == Difficulty::kMedium) return false;
    if (grade == Difficulty::kEvil) return use_every_hint(knowledge, has_count, budget);
    const std::optional<Inference> group = groups_.small_group(knowledge.clues(), budget);
    if (group) mark_cells_of(*group, knowledge);
    return group.has_value();
}

bool GradedRules::use_every_hint(Knowledge& knowledge, bool has_count, Budget& budget) {
    const int unknown = knowledge.unknown_cells();
    check_budget(budget, 0);
    regions_.build(knowledge.clues(), budget);
    const Odds odds =
        has_count ? find_certainties(regions_, unknown, knowledge.unknown_mines(), budget).value()
                  : certainties_of_hints(regions_);
    const auto mark = [&](int index) {
        const double chance = odds.of(regions_.boxes().at(index));
        if (chance == 0) knowledge.mark_safe(index);
        if (chance == 1) knowledge.mark_mine(index);
    };
    if (is_certain(odds.elsewhere)) {
        grid_.for_each([&](int index) {
            if (knowledge.status(index) == Knowledge::kUnknown) mark(index);
        });
    } else {
        for (const Boxes::Box& box : regions_.boxes().list())
            std::for_each(box.cells.begin(), box.cells.end(), mark);
    }
    return knowledge.unknown_cells() < unknown;
}

bool GradedRules::decide_all(Knowledge& knowledge, Difficulty grade, bool has_count,
                             Budget& budget) {
    do {
        knowledge.use_single_hints();
    } while (knowledge.unknown_cells() > 0 && use(knowledge, grade, has_count, budget));
    return knowledge.unknown_cells() == 0;
}

}  // namespace sweepkit
