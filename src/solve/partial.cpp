#include "solve/partial.h"

#include <algorithm>

#include "solve/doubts.h"

namespace sweepkit {

Counted count_or_decide_nearby(Position& position, Constraints& constraints, Budget& budget) {
    // A limit of memory ends the first try within milliseconds, and alike on every machine.
    constexpr std::int64_t kBytesOfFirstTry = std::int64_t{1} << 24;
    try {
        Limits limits = budget.limits();
        limits.memory_limit = std::min(limits.memory_limit, kBytesOfFirstTry);
        Budget first_try(limits);
        if (!constraints.use_hints(constraints.hints, first_try)) return {};
        return {odds_despite_doubts(position, constraints, first_try)};
    } catch (const TooHard&) {  // NOLINT(bugprone-empty-catch): the second try follows.
    }
    const bool has_decided =
        !Reasoner(constraints, false, budget, Reach::kNearbyOnly).all_steps().empty();
    try {
        if (!constraints.regions.build(constraints.knowledge.clues(), budget)) return {};
        return {odds_despite_doubts(position, constraints, budget), Reach::kNearbyFirst};
    } catch (const TooHard&) {
        if (!has_decided) throw;
    }
    position.set_mines(std::nullopt);
    constraints.regions.build({}, budget);
    return {certainties_of_hints(constraints.regions), Reach::kNearbyOnly};
}

}  // namespace sweepkit
