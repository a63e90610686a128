#include "solve/contradiction.h"

#include <algorithm>

#include "solve/survey.h"
#include "support/compose.h"

namespace sweepkit {
namespace {

/// The last hint of the shortest list that fails is one that the failure needs. Where the limits
/// end the search, those that are still suspect are named too.
std::vector<int> hints_at_fault(Survey& survey, Budget& budget) {
    std::vector<int> suspects = survey.hints;
    std::vector<int> needed;
    const auto fails_with = [&](std::size_t count) {
        std::vector<int> hints = needed;
        hints.insert(hints.end(), suspects.begin(),
                     suspects.begin() + static_cast<std::ptrdiff_t>(count));
        return !survey.heed(hints, budget);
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

std::string hints_text(const Position& position, const Sites& sites,
                       const std::vector<int>& hints) {
    constexpr std::size_t kMostNamed = 12;
    std::string text = hints.size() == 1 ? "the hint " : "the hints ";
    for (std::size_t i = 0; i < std::min(hints.size(), kMostNamed); ++i) {
        const Cell cell = sites.cell(hints[i]);
        if (i > 0) text += i + 1 == hints.size() ? " and " : ", ";
        text += compose("{} at {},{}", position.cells()[cell], cell.row, cell.col);
    }
    return hints.size() > kMostNamed ? compose("{} and {} more", text, hints.size() - kMostNamed)
                                     : text;
}

}  // namespace

std::string explain_contradiction(const Position& position, bool trust_flags, Budget& budget) {
    Survey survey(position, trust_flags);
    const char* const flags = trust_flags ? ", with the flags as mines" : "";
    if (!survey.heed(survey.hints, budget)) {
        const std::vector<int> hints = hints_at_fault(survey, budget);
        return compose("the position is impossible{}: {} cannot {}hold", flags,
                       hints_text(position, survey.sites, hints), hints.size() > 1 ? "all " : "");
    }
    const std::int64_t known = position.mines() - survey.knowledge.unknown_mines();
    const std::int64_t least = known + survey.regions.least();
    const std::int64_t most = known + survey.regions.most() + survey.knowledge.unknown_cells() -
                              survey.regions.boxes().cell_count();
    return compose(
        "the position is impossible with {}{}: {}the covered cells hold {}{}",
        count_of(position.mines(), "mine"), flags,
        survey.hints.empty() ? "" : "by " + hints_text(position, survey.sites, survey.hints) + ", ",
        least == most ? std::to_string(least) : compose("{} to {}", least, most),
        position.mines() > least && position.mines() < most ? ", but never that many" : "");
}

}  // namespace sweepkit
