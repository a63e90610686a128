#include "screenshot/sight.h"

#include <algorithm>

#include "support/lists.h"

namespace sweepkit::screenshot {
namespace {

Trust trust_by(float log_odds) {
    constexpr float kSureLogOdds = 3;
    if (log_odds < 0) return Trust::kNone;
    return log_odds < kSureLogOdds ? Trust::kLikely : Trust::kSure;
}

bool have_one_colour(const SymbolGroup& one, const SymbolGroup& other) {
    return std::equal(one.colour.begin(), one.colour.end(), other.colour.begin(),
                      [](float a, float b) { return std::abs(a - b) < 4; });
}

}  // namespace

CellMap<Trust> trust_in_sight(const FoundBoard& board, const std::vector<SymbolGroup>& groups) {
    const std::span scores = board.scores.values();
    const auto by_network = [&](int member) {
        return trust_by(std::min(scores[member].on_board + 1, scores[member].in_view));
    };
    const auto is_plain = [&](int member) { return by_network(member) == Trust::kSure; };
    const auto is_blank = [](const SymbolGroup& group) { return group.chance_of('_') > 0.5F; };
    std::vector<const SymbolGroup*> covers;
    for (const SymbolGroup& group : groups) {
        const auto is_plain_cover = [&](int member) {
            return is_plain(member) && scores[member].covered > 3;
        };
        if (is_blank(group) && lists::any_of(group.members, is_plain_cover))
            covers.push_back(&group);
    }

    CellMap<Trust> trust(Board(board.scores.rows(), board.scores.cols()));
    for (const SymbolGroup& group : groups) {
        // No window shows just what a cell in plain sight does, except for a flat colour. That may
        // pass for a covered cell, which claims nothing, but never for an open one.
        const bool is_known = is_blank(group)
                                  ? lists::any_of(covers,
                                                  [&](const SymbolGroup* cover) {
                                                      return have_one_colour(*cover, group);
                                                  })
                                  : lists::any_of(group.members, is_plain);
        for (const int member : group.members) {
            const bool is_vouched_for = is_known && scores[member].on_board > 0 &&
                                        (!is_blank(group) || scores[member].covered > 1);
            trust[{member / trust.cols(), member % trust.cols()}] =
                is_vouched_for ? Trust::kSure : by_network(member);
        }
    }
    return trust;
}

}  // namespace sweepkit::screenshot
