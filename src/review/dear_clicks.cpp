// The clicks that cost most, of those that a player who cannot see the mines could have saved.
#include <cstdlib>

#include "clicks/planner.h"
#include "clicks/sweep.h"
#include "solve/efficiency/efficient_player.h"
#include "support/lists.h"
#include "sweepkit/review/review.h"

namespace sweepkit {
namespace {

constexpr std::size_t kMostNamed = 3;
/// Each takes a search.
constexpr std::size_t kMostChecked = 10;

struct Suspect {
    DearClick click;
    Game game;  ///< Before the click and its flags.
    std::int64_t clicks_left;

    /// A better move nearby teaches more than one across the board.
    [[nodiscard]] bool is_near() const {
        return std::abs(click.move.cell.row - click.better.cell.row) <= 2 &&
               std::abs(click.move.cell.col - click.better.cell.col) <= 2;
    }
};

/// A chord is taken together with the flags that came just before it.
std::vector<Suspect> suspects_in(const Replay& replay, const std::vector<ClickPrice>& prices,
                                 Budget& budget) {
    Playback playback(replay);
    EfficientPlayer player(SolverGrid(replay.board.rows(), replay.board.cols()), true);
    std::vector<Suspect> suspects;
    Game before = playback.game();
    std::int64_t left_before = 0;
    DearClick dear;
    for (const ClickPrice& price : prices) {
        const Click click = playback.next_click().value();
        if (!price.cost) break;
        if (click.outcome.effect == Effect::kNothing) continue;
        if (dear.flags == 0)
            dear.time_s = static_cast<double>(std::max(click.event.time_ms, 0)) / 1000;
        dear.move = click.move;
        dear.cost += *price.cost;
        if (click.outcome.effect == Effect::kFlagged && click.outcome.effective) {
            ++dear.flags;
            continue;
        }
        if (dear.cost > 0 && click.outcome.effect == Effect::kOpened &&
            before.status() == GameStatus::kPlaying) {
            dear.position = Position(before);
            const auto [basis, options, planned] = player.choose(dear.position, false, budget);
            if (!options.empty() && basis != EfficientPlayer::Basis::kWrongFlag &&
                options.front().goal != click.move) {
                dear.better = options.front().goal;
                dear.better_flags = options.front().flags;
                suspects.push_back({dear, before, left_before});
            }
        }
        dear = {};
        before = playback.game();
        left_before = price.clicks_left;
    }
    return suspects;
}

std::optional<std::int64_t> cost_of_better(Suspect& suspect, Budget& budget) {
    Game& game = suspect.game;
    const std::vector<Move> moves = with_flags(game, suspect.click.better);
    for (const Move& move : moves) game.play(move);
    const ChordMap map(game);
    const std::optional<Chords> chords = cheapest_chords(map, budget);
    if (!chords) return std::nullopt;
    return std::ssize(moves) + clicks_with(map, *chords) - suspect.clicks_left;
}

}  // namespace

std::vector<DearClick> dear_clicks(const Replay& replay, const std::vector<ClickPrice>& prices,
                                   const Limits& limits) {
    Budget budget(limits);
    std::vector<Suspect> suspects = suspects_in(replay, prices, budget);
    lists::stable_sort(suspects, [](const Suspect& a, const Suspect& b) {
        return std::pair(a.click.cost, a.is_near()) > std::pair(b.click.cost, b.is_near());
    });
    std::vector<DearClick> found;
    for (Suspect& suspect : std::span(suspects).first(std::min(suspects.size(), kMostChecked))) {
        const std::optional<std::int64_t> cost = cost_of_better(suspect, budget);
        if (!cost || *cost >= suspect.click.cost) continue;
        suspect.click.better_cost = *cost;
        found.push_back(std::move(suspect.click));
        if (found.size() == kMostNamed) break;
    }
    return found;
}

}  // namespace sweepkit
