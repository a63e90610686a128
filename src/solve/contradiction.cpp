#include "solve/contradiction.h"

#include <algorithm>

#include "solve/constraints.h"
#include "support/format.h"

namespace sweepkit {
namespace {

/// The last hint of the shortest list that fails is one that the failure needs. Where the limits
/// end the search, those that are still suspect are named too.
std::vector<int> hints_at_fault(Constraints& constraints, Budget& budget) {
    std::vector<int> suspects = constraints.hints;
    std::vector<int> needed;
    const auto fails_with = [&](std::size_t count) {
        std::vector<int> hints = needed;
        hints.insert(hints.end(), suspects.begin(),
                     suspects.begin() + static_cast<std::ptrdiff_t>(count));
        return !constraints.use_hints(hints, budget);
    };
    try {
        while (!fails_with(0) && budget.has_time()) {
            for (std::size_t too_few = 0; too_few + 1 < suspects.size();) {
                const std::size_t count = (too_few + suspects.size()) / 2;
                if (fails_with(count)) {
                    suspects.resize(count);
                } else {
                    too_few = count;
                }
            }
            needed.push_back(suspects.back());
            suspects.pop_back();
        }
        if (fails_with(0)) suspects.clear();
    } catch (const TooHard&) {  // NOLINT(bugprone-empty-catch)
    }
    // The last suspects are the nearest to those that are needed.
    std::sort(needed.begin(), needed.end());
    needed.insert(needed.end(), suspects.rbegin(), suspects.rend());
    return needed;
}

std::string hints_text(const Position& position, const SolverGrid& grid,
                       const std::vector<int>& hints) {
    constexpr std::size_t kMostNamed = 12;
    std::string text = hints.size() == 1 ? "the hint " : "the hints ";
    for (std::size_t i = 0; i < std::min(hints.size(), kMostNamed); ++i) {
        const Cell cell = grid.cell(hints[i]);
        if (i > 0) text += i + 1 == hints.size() ? " and " : ", ";
        text += str_format("{} at {},{}", position.cells()[cell], cell.row, cell.col);
    }
    return hints.size() > kMostNamed ? str_format("{} and {} more", text, hints.size() - kMostNamed)
                                     : text;
}

}  // namespace

std::string explain_contradiction(const Position& position, bool trust_flags, Budget& budget) {
    Constraints constraints(position, trust_flags);
    const char* const flags = trust_flags ? ", with the flags as mines" : "";
    if (!constraints.use_hints(constraints.hints, budget)) {
        const std::vector<int> hints = hints_at_fault(constraints, budget);
        return str_format("the position is impossible{}: {} cannot {}hold", flags,
                          hints_text(position, constraints.grid, hints),
                          hints.size() > 1 ? "all " : "");
    }
    const std::int64_t known = position.mines() - constraints.knowledge.unknown_mines();
    const std::int64_t least = known + constraints.regions.least();
    const std::int64_t most = known + constraints.regions.most() +
                              constraints.knowledge.unknown_cells() -
                              constraints.regions.boxes().cell_count();
    return str_format(
        "the position is impossible with {}{}: {}the covered cells hold {}{}",
        count_of(position.mines(), "mine"), flags,
        constraints.hints.empty()
            ? ""
            : "by " + hints_text(position, constraints.grid, constraints.hints) + ", ",
        least == most ? std::to_string(least) : str_format("{} to {}", least, most),
        position.mines() > least && position.mines() < most ? ", but never that many" : "");
}

}  // namespace sweepkit
