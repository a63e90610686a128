#include "solve/best/lookahead.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "support/lists.h"

namespace sweepkit {
namespace {

/// Hints are tried until the rest have less than this chance together.
constexpr double kRareHints = 0.003;
/// A cell is no candidate with less than this share of the best safety.
constexpr double kLeastSafety = 0.6;

// For the positions on the way.
constexpr std::int64_t kEndgameWork = 20'000;
constexpr std::size_t kMostSafeCellsFollowed = 4;
constexpr std::size_t kCandidates = 3;
constexpr double kCandidateMargin = 0.03;

bool is_near_hint(const SolvedPosition& position, int cell) {
    return lists::any_of(position.grid().steps(),
                         [&](int step) { return position.box_of(cell + step) != Boxes::kNone; });
}

}  // namespace

void sort_by_score(std::vector<ScoredCell>& cells) {
    std::sort(cells.begin(), cells.end(), [](const ScoredCell& a, const ScoredCell& b) {
        return std::tie(a.is_dead, b.score, a.cell) < std::tie(b.is_dead, a.score, b.cell);
    });
}

InplaceVector<int, 9> hints_by_chance(const SolvedPosition& position, int cell) {
    int known = 0;
    int unknown = 0;
    float expected = 0;
    for (const int step : position.grid().steps()) {
        known += static_cast<int>(position.knowledge().status(cell + step) == Knowledge::kMine);
        if (!position.is_unknown(cell + step)) continue;
        ++unknown;
        expected += position.risk(cell + step);
    }
    InplaceVector<int, 9> hints;
    for (int below = static_cast<int>(expected), above = below + 1;
         below >= 0 || above <= unknown;) {
        const bool lower = above > unknown ||
                           (below >= 0 && 2 * expected < static_cast<float>(below + above) + 0.5F);
        hints.push_back(known + (lower ? below-- : above++));
    }
    return hints;
}

Lookahead::Lookahead(const SolverGrid& grid, const Weights& weights)
    : weights_(weights), features_(grid), after_(kMostDepth, SolvedPosition(grid)) {}

std::vector<ScoredCell> Lookahead::candidates(const SolvedPosition& position,
                                              std::span<const int> cells, std::size_t most) {
    const BoardFeatures board = features_.of(position).board;
    const auto true_safety = [&](int cell) { return features_.true_safety(position, cell); };
    double safest = 0;
    for (const int cell : cells) safest = std::max(safest, true_safety(cell));

    std::vector<ScoredCell> ranked;
    guesses_.clear();
    std::array<bool, 10> has_plain{};  // By their unknown neighbours.
    for (const int cell : cells) {
        if (true_safety(cell) < kLeastSafety * safest) continue;
        if (features_.is_plain(position, cell) && !is_near_hint(position, cell) &&
            std::exchange(has_plain[position.knowledge().unknown_near(cell)], true))
            continue;
        const CellFeatures own = features_.of_cell(position, cell);
        guesses_.push_back(joined(board, own));
        ranked.push_back({cell, true_safety(cell), 0, own[kLivesFeature] == 0});
    }
    ranking_.run(weights_, guesses_);
    for (std::size_t i = 0; i < ranked.size(); ++i) ranked[i].score *= ranking_.worths[i];
    sort_by_score(ranked);
    ranked.resize(std::min(most, ranked.size()));
    return ranked;
}

// NOLINTBEGIN(misc-no-recursion): it ends at kMostDepth.
ScoredCell Lookahead::score(const SolvedPosition& position, int cell, int depth, double floor,
                            Budget& budget) {
    SolvedPosition& after = after_[depth - 1];
    const double safety = position.safety(cell);
    ScoredCell scored{cell};
    double unseen = safety;
    int outcomes = 0;
    for (const int hint : hints_by_chance(position, cell)) {
        if (!after.follow(position, cell, hint, budget)) continue;
        const double share = after.odds().layouts / position.odds().layouts;
        if (!after.safe().empty() || after.unknown().empty()) scored.progress += share;
        scored.score += share * chance_in(after, depth - 1, budget);
        unseen -= share;
        scored.is_dead = ++outcomes == 1 && unseen < 1e-9;
        if (unseen < kRareHints) break;
        if (scored.score + unseen < floor) return scored;
    }
    // The rarest hints are taken to be as good as the rest.
    scored.score *= safety / (safety - unseen);
    return scored;
}

double Lookahead::chance_in(SolvedPosition& position, int clicks, Budget& budget) {
    if (position.unknown().empty()) return 1;
    if (position.odds().layouts.log2() < (clicks > 0 ? kEndgameBits : kLastEndgameBits)) {
        position.settle(budget);
        if (list_layouts(position, UINT16_MAX, layouts_)) {
            endgame_.begin(layouts_, kEndgameWork, budget);
            if (const std::optional<Endgame::Line> line = endgame_.best())
                return static_cast<double>(line->wins) / layouts_.count;
        }
    }
    if (clicks == 0 || position.safe().size() > kMostSafeCellsFollowed)
        return chances_.run(weights_, features_.of(position));
    if (!position.safe().empty())
        return score(position, position.safe().front(), clicks, 0, budget).score;
    double best = 0;
    const std::vector<ScoredCell> cells = candidates(position, position.unknown(), kCandidates);
    for (const ScoredCell& some : cells) {
        if (some.score < (1 - kCandidateMargin) * cells.front().score) break;
        best = std::max(best, score(position, some.cell, clicks, best, budget).score);
    }
    return best;
}
// NOLINTEND(misc-no-recursion)

}  // namespace sweepkit
