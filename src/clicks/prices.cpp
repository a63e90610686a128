// A click that helps lowers the fewest clicks by one at most. So if the best chords before it still
// do that, they are the best after it, and nothing needs searching. Otherwise the board falls into
// parts that the open cells keep apart, and only a part that has changed is searched again.
#include "sweepkit/clicks/prices.h"

#include <map>

#include "clicks/sweep.h"
#include "measure/neighbours.h"
#include "sweepkit/clicks/clicks.h"

namespace sweepkit {
namespace {

/// Follows a game, and knows the fewest clicks that are left.
class Follower {
  public:
    explicit Follower(const Limits& limits) : budget_(limits) {}

    /// Returns nothing if it cannot be proved. The result cannot be below `least`.
    std::optional<int> fewest_in(const Game& game, int least) {
        ChordMap map(game);
        chords_ = candidates_among(std::move(chords_), map);
        if (clicks_with(map, chords_) == least) return least;
        drop_needless_candidates(map);
        const std::vector<Chords> parts = parts_of(map, map.size());
        for (ChordMap::Entry& entry : map.entries) entry.candidate = false;
        chords_.clear();
        for (const Chords& candidates : parts) {
            const Chords* const chords = cheapest_in(map, candidates);
            if (chords == nullptr) return std::nullopt;
            chords_.insert(chords_.end(), chords->begin(), chords->end());
        }
        return clicks_with(map, chords_);
    }

  private:
    /// All that the search of a part depends on. Its hubs are numbered as they come.
    static std::vector<int> key_of(const ChordMap& map, const Chords& candidates) {
        std::vector<int> key;
        std::vector<int> hubs{map.open_hub};
        for (const int index : candidates) {
            int costs = 0;
            for (const int step : map.block)
                costs = 4 * costs + map.entries[index + step].fixed_cost + 1;
            key.insert(key.end(), {index, costs});
            for (const int hub : map.entries[index].hubs) {
                if (lists::count(hubs, hub) == 0) hubs.push_back(hub);
                key.push_back(
                    static_cast<int>(hubs.begin() - std::find(hubs.begin(), hubs.end(), hub)) - 1);
            }
        }
        return key;
    }

    const Chords* cheapest_in(const ChordMap& map, const Chords& candidates) {
        std::vector<int> key = key_of(map, candidates);
        if (const auto found = known_.find(key); found != known_.end()) return &found->second;
        ChordMap part = map;
        for (const int index : candidates) part.entries[index].candidate = true;
        std::optional<Chords> chords = sweep_candidates(part, budget_);
        return chords ? &(known_[std::move(key)] = std::move(*chords)) : nullptr;
    }

    Budget budget_;
    Chords chords_;
    std::map<std::vector<int>, Chords> known_;
};

/// A flag counts as unused until a chord uses it.
ClickWaste waste_of(const Click& click, const Game& game, std::int64_t solved_before) {
    const bool is_right_flag =
        click.outcome.effect == Effect::kFlagged && game.board().is_mine(click.move.cell);
    if (is_right_flag) return ClickWaste::kUnusedFlag;
    if (click.outcome.effect != Effect::kOpened) return ClickWaste::kIdleClick;
    if (click.move.action == Action::kChord) return ClickWaste::kPoorChord;
    return game.score().solved_bbbv == solved_before ? ClickWaste::kRimCell
                                                     : ClickWaste::kMissedChord;
}

}  // namespace

std::optional<std::vector<ClickPrice>> prices_by_click(const Replay& replay, const Limits& limits) {
    Playback playback(replay);
    const Game& game = playback.game();
    if (game.board().rows() * game.board().cols() > kMaxClickCells) return std::nullopt;
    Follower follower(limits);
    std::optional<int> before = follower.fewest_in(Game(game.board()), -1);
    std::vector<ClickPrice> prices;
    std::map<std::pair<std::int64_t, std::int64_t>, std::size_t>
        costly_flags;  // Their clicks, by cell.
    std::int64_t solved = 0;
    for (std::optional<Click> click; before && (click = playback.next_click());) {
        if (game.status() == GameStatus::kLost) {
            prices.push_back({{}, *before});
            continue;
        }
        const auto [action, cell] = click->move;
        const std::optional<int> after = click->outcome.effect == Effect::kNothing
                                             ? before
                                             : follower.fewest_in(game, *before - 1);
        if (!after) return std::nullopt;
        ClickPrice& price = prices.emplace_back(ClickPrice{1 + *after - *before, *after});
        if (price.cost > 0) price.waste = waste_of(*click, game, solved);
        if (price.waste == ClickWaste::kUnusedFlag)
            costly_flags[{cell.row, cell.col}] = prices.size() - 1;
        if (action == Action::kChord && click->outcome.effective) {
            for_each_near(game.board(), cell, [&](Cell near) {
                if (const auto flag = costly_flags.extract({near.row, near.col}))
                    prices[flag.mapped()].waste = ClickWaste::kPoorChord;
            });
        }
        before = after;
        solved = game.score().solved_bbbv;
    }
    return before ? std::optional(std::move(prices)) : std::nullopt;
}

}  // namespace sweepkit
