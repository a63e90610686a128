#include "solve/contradiction.h"

#include <algorithm>

#include "solve/constraints.h"
#include "solve/minimal_subset.h"
#include "support/message.h"

namespace sweepkit {
namespace {

/// Where the limits end the search, those that are still suspect are named too.
std::vector<int> hints_at_fault(Constraints& constraints, Budget& budget) {
    std::vector<int> suspects = constraints.hints;
    std::vector<int> needed;
    try {
        find_minimal_subset(suspects, needed, [&](const std::vector<int>& hints) {
            check_time(budget);
            return !constraints.use_hints(hints, budget);
        });
    } catch (const TooHard&) {  // NOLINT(bugprone-empty-catch)
    }
    // The last suspects are the nearest to those that are needed.
    std::sort(needed.begin(), needed.end());
    needed.insert(needed.end(), suspects.rbegin(), suspects.rend());
    return needed;
}

Message name_hints(const Position& position, const Constraints& constraints,
                   const std::vector<int>& hints) {
    constexpr std::size_t kMostNamed = 12;
    Data::List named;
    for (const int index : std::span(hints).first(std::min(hints.size(), kMostNamed))) {
        const Cell cell = constraints.cell_at(index);
        named.push_back(
            message_value(message(Code::kHintAt, position.cells()[cell], cell.row, cell.col)));
    }
    if (hints.size() > kMostNamed)
        return message(Code::kManyHints, named, hints.size() - kMostNamed);
    const Data last = named.back();
    named.pop_back();
    return named.empty() ? message(Code::kOneHint, last)
                         : message(Code::kSeveralHints, named, last);
}

}  // namespace

bool hints_can_hold(const Position& position, const Limits& limits) {
    Budget budget(limits);
    Constraints constraints(position, false);
    try {
        return constraints.use_hints(constraints.hints, budget);
    } catch (const TooHard&) {
        return true;
    }
}

std::vector<Cell> conflicting_hints(const Position& position, const Limits& limits) {
    if (hints_can_hold(position, limits)) return {};
    Budget budget(limits);
    Constraints constraints(position, false);
    std::vector<Cell> cells;
    for (const int index : hints_at_fault(constraints, budget))
        cells.push_back(constraints.cell_at(index));
    return cells;
}

Message explain_contradiction(const Position& position, bool trust_flags, Budget& budget) {
    Constraints constraints(position, trust_flags);
    const Data flags = trust_flags ? message_value(Code::kWithFlagsAsMines) : Data();
    if (!constraints.use_hints(constraints.hints, budget)) {
        const std::vector<int> hints = hints_at_fault(constraints, budget);
        const Message named = name_hints(position, constraints, hints);
        return hints.size() > 1 ? message(Code::kImpossibleHints, flags, named)
                                : message(Code::kImpossibleHint, flags, named);
    }
    const std::int64_t mines = position.mines();
    const std::int64_t known = mines - constraints.knowledge.unknown_mines();
    const std::int64_t least = known + constraints.regions.least();
    const std::int64_t most = known + constraints.regions.most() +
                              constraints.knowledge.unknown_cells() -
                              constraints.regions.boxes().cell_count();
    Data hints;
    if (!constraints.hints.empty())
        hints = message_value(
            message(Code::kByHints, name_hints(position, constraints, constraints.hints)));
    return message(Code::kImpossibleMineCount, mines, flags, hints,
                   least == most ? Data(least) : message_value(message(Code::kFromTo, least, most)),
                   mines > least && mines < most ? message_value(Code::kNeverThatMany) : Data());
}

}  // namespace sweepkit
