#include "solve/best/player.h"

#include <cassert>

#include "solve/best/fifty_fifties.h"

namespace sweepkit {
namespace {

/// Keeps the first cells, down to a share of the first one's score.
void keep_near_best(std::vector<ScoredCell>& cells, std::size_t most, double margin) {
    std::size_t kept = 1;
    while (kept < std::min(most, cells.size()) && cells[kept].is_dead == cells[0].is_dead &&
           cells[kept].score >= (1 - margin) * cells[0].score)
        ++kept;
    cells.resize(kept);
}

double sum_of(const std::vector<ScoredCell>& cells) {
    double sum = 0;
    for (const ScoredCell& some : cells) sum += some.score;
    return sum;
}

}  // namespace

SearchLimits search_limits(PlayEffort effort) {
    if (effort == PlayEffort::kQuick) return {200, 20'000, 2, 0.01, 1, 0};
    // More candidates win no more games: the highest of many estimates is often just too high.
    return {8000, 10'000'000, 5, 0.06, 3, 0.02};
}

Player::Player(const SolverGrid& grid, const SearchLimits& limits, const Weights& weights)
    : limits_(limits), position_(grid), lookahead_(grid, weights) {}

const SolvedPosition& Player::look_at(const Position& position, bool trust_flags, Budget& budget) {
    assert(position.mine_count());
    position_.begin(position, trust_flags, budget);
    return position_;
}

/// A risk that cannot be avoided is taken first, as its hint may spare another guess.
Player::Choice Player::choose(Budget& budget) {
    assert(!position_.unknown().empty() && position_.safe().empty());
    for (const Regions::Region& region : position_.regions().list()) {
        if (!list_closed_region(position_, region, limits_.endgame_layouts, layouts_)) continue;
        if (const auto best = search_layouts(budget)) return {Basis::kClosedRegion, {*best}};
    }
    if (list_layouts(position_, limits_.endgame_layouts, layouts_)) {
        if (const auto best = search_layouts(budget)) return {Basis::kEndgame, {*best}};
    }
    if (const auto sets = unavoidable_fifty_fifties(position_, budget); !sets.empty())
        return {Basis::kFiftyFifty, look_ahead(sets.front(), budget)};
    return {Basis::kLookahead, look_ahead(position_.unknown(), budget)};
}

std::optional<ScoredCell> Player::search_layouts(Budget& budget) {
    endgame_.begin(layouts_, limits_.endgame_work, budget);
    const std::optional<Endgame::Line> line = endgame_.best();
    if (!line) return std::nullopt;
    return ScoredCell{line->cell, static_cast<double>(line->wins) / layouts_.count};
}

std::vector<ScoredCell> Player::look_ahead(std::span<const int> cells, Budget& budget) {
    const auto score_all = [&](std::vector<ScoredCell>& some, int depth) {
        for (ScoredCell& scored : some)
            scored = lookahead_.score(position_, scored.cell, depth, 0, budget);
        sort_by_score(some);
    };
    std::vector<ScoredCell> scored = lookahead_.candidates(position_, cells, limits_.candidates);
    keep_near_best(scored, limits_.candidates, limits_.candidate_margin);
    score_all(scored, 1);
    std::vector<ScoredCell> close = scored;
    keep_near_best(close, limits_.deep_candidates, limits_.deep_margin);
    if (close.size() > 1) {
        // The deeper look orders these cells. It leaves them as good as they were, as a whole,
        // beside the rest.
        const double before = sum_of(close);
        score_all(close, 2);
        const double after = sum_of(close);
        for (ScoredCell& some : close) some.score = after > 0 ? some.score * before / after : 0;
        std::copy(close.begin(), close.end(), scored.begin());
        sort_by_score(scored);
    }
    return scored;
}

}  // namespace sweepkit
