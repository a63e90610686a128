// A player who acts on what the board has not shown.
//
// Each indicator is a bet on the player's choices, at the exact odds of what they could have seen.
// If they cannot see the mines, then whatever they do, the chance that the stake ever grows
// 10^x-fold is at most 10^-x. That is Ville's inequality, and it needs no data. The figure is that
// x.
#include <algorithm>
#include <cmath>

#include "replay/modes.h"
#include "replay/mouse.h"
#include "review/indicators.h"
#include "review/pointer_speed.h"
#include "solve/knowledge.h"
#include "solve/regions.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {
namespace {

/// The quickest people take this long to answer a flash, with no digit to read and no choice to
/// make.
constexpr std::int64_t kReactionMs = 150;

/// Only the luckiest games of very many are uploaded, so the least limit is 1 in 10,000. A board
/// with more and denser mines needs more luck to be won at all. But nobody tries a billion games.
double most_luck(const Board& board) {
    const auto mines = static_cast<double>(board.mines());
    const double density = mines / static_cast<double>(board.rows() * board.cols());
    return std::min(4 + mines * density * density * density, 9.0);
}

/// A flag or a movement wins no game by itself, so the choice of what to upload favours it less.
double most_foresight(const Board& board) {
    return std::max(most_luck(board) - 1, 4.0);
}

/// Bets on a game's cells, in the order of time.
class Bets {
  public:
    Bets(Code code, const WatchedGame& game, Budget& budget)
        : game_(game),
          budget_(budget),
          grid_(game.replay.board.rows(), game.replay.board.cols()),
          position_(grid_.rows(), grid_.cols(), game.replay.board.mines()),
          known_(grid_),
          indicator_{code, most_foresight(game.replay.board)} {
        known_.reset(position_.mines(), nullptr);
    }

    /// The first `opened` cells are known to be safe, but show their hints only up to that time.
    void look(std::size_t opened, std::int64_t seen_until_ms) {
        for (; safe_ < opened; ++safe_) tell(game_.opened[safe_].cell);
        for (; shown_ < opened && game_.opened[shown_].time_ms <= seen_until_ms; ++shown_) {
            const WatchedGame::OpenedCell& some = game_.opened[shown_];
            position_.set(some.cell, some.hint);
            known_.see(grid_.index_of(some.cell), some.hint);
        }
    }

    /// Stakes on what the cell is, as one who is right with the chance `trust`. The cell then
    /// counts as known, so that one lucky choice which decides several cells wins only once.
    void bet(const Suspicion::Moment& moment, bool on_mine, double trust) {
        const std::optional<double> risk = risk_of(moment.cell);
        if (!risk) return;
        tell(moment.cell);
        const double chance = on_mine ? *risk : 1 - *risk;
        if (chance >= trust) return;
        const bool is_right = game_.replay.board.is_mine(moment.cell) == on_mine;
        const double gain = std::log10(is_right ? trust / chance : (1 - trust) / (1 - chance));
        stake_ += gain;
        if (is_right) indicator_.moments.push_back({moment, gain});
        if (stake_ <= indicator_.figure) return;
        indicator_.figure = stake_;
        indicator_.count = std::ssize(indicator_.moments);
    }

    Indicator indicator() && {
        indicator_.moments.resize(indicator_.count);
        return std::move(indicator_);
    }

  private:
    void tell(Cell cell) {
        if (position_.cells()[cell] != Position::kCovered) return;
        const bool is_mine = game_.replay.board.is_mine(cell);
        position_.set(cell, is_mine ? Position::kMine : Position::kSafe);
        if (const int index = grid_.index_of(cell); known_.status(index) == Knowledge::kUnknown)
            is_mine ? known_.mark_mine(index) : known_.mark_safe(index);
    }

    /// Returns nothing for a cell that is decided, as most are by one hint or two.
    std::optional<double> risk_of(Cell cell) {
        const auto is_unknown = [&] {
            return known_.status(grid_.index_of(cell)) == Knowledge::kUnknown;
        };
        known_.use_single_hints();
        while (is_unknown() && known_.use_pairs()) {
        }
        if (!is_unknown()) return std::nullopt;
        check_time(budget_);
        const double risk =
            solve(position_, {.limits = budget_.limits()}).probabilities[cell].value();
        return risk > 0 && risk < 1 ? std::optional(risk) : std::nullopt;
    }

    const WatchedGame& game_;
    Budget& budget_;
    SolverGrid grid_;
    Position position_;
    Knowledge known_;
    std::size_t safe_ = 0;
    std::size_t shown_ = 0;
    double stake_ = 0;  // As its log10.
    Indicator indicator_;
};

/// Returns how much a click has added to the game's `pluck`.
double luck_at(const WatchedGame::Step& step, const std::vector<double>& pluck) {
    return pluck[step.number] - (step.number > 0 ? pluck[step.number - 1] : 0);
}

/// This is `pluck`, up to the click that lost the game.
Indicator luck_of(const WatchedGame& game, const std::vector<double>& pluck) {
    Indicator luck{Code::kLuck, most_luck(game.replay.board)};
    for (const WatchedGame::Step& step : game.steps) {
        if (step.click.outcome.effect != Effect::kOpened || luck_at(step, pluck) == 0) continue;
        luck.figure = pluck[step.number];
        luck.moments.push_back({step.moment(), luck_at(step, pluck)});
        ++luck.count;
    }
    return luck;
}

/// One who sees the mines may still slip, so no bet stakes everything.
constexpr double kTrust = 0.99;

Indicator flags_of(const WatchedGame& game, Budget& budget) {
    Bets bets(Code::kEarlyFlags, game, budget);
    // A file with no path was written by a converter or by hand, and may list its flags first.
    const bool has_own_order = has_true_path(game.replay);
    for (const WatchedGame::Step& step : game.steps) {
        if (step.click.outcome.effect != Effect::kFlagged) continue;
        if (step.first_opened == 0 && !has_own_order) continue;
        bets.look(step.first_opened, step.time_ms);
        bets.bet(step.moment(), true, kTrust);
    }
    return std::move(bets).indicator();
}

/// A click that comes too soon after its proof was a guess. A chord is not, as it does nothing
/// unless its number agrees with the flags, and so players try it blindly.
Indicator reactions_of(const WatchedGame& game, const std::vector<double>& pluck, Budget& budget) {
    Bets bets(Code::kQuickReactions, game, budget);
    for (const WatchedGame::Step& step : game.steps) {
        if (step.click.move.action != Action::kLeft ||
            step.click.outcome.effect != Effect::kOpened || step.first_opened == 0 ||
            luck_at(step, pluck) > 0)
            continue;
        bets.look(step.first_opened, step.time_ms - kReactionMs);
        bets.bet(step.moment(), false, 1);
    }
    return std::move(bets).indicator();
}

/// Wherever the pointer has got to before a click's hints can have been read, it went there blind.
/// So the cell there is a mine as often as the odds say.
Indicator foresight_of(const WatchedGame& game, Budget& budget) {
    Bets bets(Code::kEarlyPointer, game, budget);
    const std::vector<Event>& events = game.replay.events;
    for (std::size_t i = 0; i + 1 < game.steps.size(); ++i) {
        const WatchedGame::Step& step = game.steps[i];
        if (step.end_opened == step.first_opened) continue;
        std::size_t last = step.event;
        while (last < game.steps[i + 1].event &&
               events[last + 1].time_ms <= step.time_ms + kReactionMs)
            ++last;
        if (!has_pointer(events[last]) || !is_on_board(game.replay, events[last])) continue;
        const std::int64_t time_ms = std::max<std::int64_t>(events[last].time_ms, step.time_ms);
        bets.look(step.end_opened, step.time_ms - 1);
        bets.bet({static_cast<double>(time_ms) / 1000, cell_at(game.replay, events[last])}, false,
                 kTrust);
    }
    return std::move(bets).indicator();
}

}  // namespace

void add_indicators_of_knowledge(const WatchedGame& game, const Limits& limits,
                                 std::vector<Indicator>& indicators) {
    if (game.steps.empty() || forgives_guesses(game.replay.rules.mode)) return;
    const Limits shared = limits.running();
    Budget budget(shared);
    const std::vector<double> pluck = pluck_by_click(game.replay, shared);
    indicators.push_back(luck_of(game, pluck));
    indicators.push_back(flags_of(game, budget));
    indicators.push_back(reactions_of(game, pluck, budget));
    if (has_true_path(game.replay)) indicators.push_back(foresight_of(game, budget));
}

}  // namespace sweepkit
