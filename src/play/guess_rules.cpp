// The mines move only where they do not give the outcome already, and then to a layout that is
// drawn uniformly from those that do. So if the board was a uniform one, it still is, for all that
// the player knows.
#include "sweepkit/play/guess_rules.h"

#include <deque>
#include <numeric>

#include "solve/best/fifty_fifties.h"
#include "solve/layout_sampler.h"
#include "support/lists.h"
#include "support/message.h"
#include "sweepkit/generate/generate.h"

namespace sweepkit {
namespace {

struct RuleRow {
    std::string_view name;
    Ruling if_forced;
    Ruling if_needless;
    int mode;
    int no_guess_mode;
};

constexpr std::array<RuleRow, kGuessRules.size()> kRuleRows{{
    {kGuessRules[0], Ruling::kChance, Ruling::kChance, 0, 0},
    {kGuessRules[1], Ruling::kPunished, Ruling::kPunished, 6, 6},
    {kGuessRules[2], Ruling::kForgiven, Ruling::kPunished, 7, 7},
    {kGuessRules[3], Ruling::kForgiven, Ruling::kChance, 8, 8},
    {kGuessRules[4], Ruling::kForgiven, Ruling::kForgiven, 10, 9},
}};

/// Decides one move.
class Referee {
  public:
    Referee(const Game& game, const std::vector<Cell>& cells, std::uint64_t seed,
            const Limits& limits)
        : game_(game), cells_(cells), position_(game), seed_(seed), budget_(limits) {}

    GuessRule::Decision decide(const RuleRow& rule) {
        // No rule blames a player for the first click.
        const Ruling ruling =
            game_.status() == GameStatus::kReady ? Ruling::kForgiven : judge(rule);
        const bool would_lose =
            lists::any_of(cells_, [&](Cell cell) { return game_.board().is_mine(cell); });
        if (ruling == Ruling::kPunished && !would_lose) return {ruling, losing_layout()};
        if (ruling != Ruling::kForgiven || !would_lose) return {ruling};
        std::optional<Board> board = safe_layout();
        return {board ? Ruling::kForgiven : Ruling::kChance, std::move(board)};
    }

  private:
    /// Most clicks follow from single hints, and then nothing is counted.
    [[nodiscard]] bool is_plainly_safe() const {
        Constraints constraints(position_, false);
        constraints.use_single_hints(constraints.hints);
        return lists::all_of(cells_, [&](Cell cell) {
            return constraints.knowledge.status(constraints.index_of(cell)) == Knowledge::kSafe;
        });
    }

    Ruling judge(const RuleRow& rule) {
        if (is_plainly_safe()) return Ruling::kProved;
        const SolverGrid grid(position_.rows(), position_.cols());
        SolvedPosition solved(grid);
        solved.begin(position_, false, budget_);
        std::vector<int> risked;
        for (const Cell cell : cells_) {
            if (solved.knowledge().status(grid.index_of(cell)) != Knowledge::kSafe)
                risked.push_back(grid.index_of(cell));
        }
        if (risked.empty()) return Ruling::kProved;
        return rule.if_forced == rule.if_needless || is_forced(solved, risked) ? rule.if_forced
                                                                               : rule.if_needless;
    }

    /// A guess is forced if no covered cell is safe, or if it must be taken some time anyway.
    bool is_forced(const SolvedPosition& solved, const std::vector<int>& risked) {
        bool has_safe_cell = false;
        const std::int8_t* seen = position_.cells().values().data();
        solved.grid().for_each([&](int index) {
            has_safe_cell |= *seen++ < 0 && solved.knowledge().status(index) == Knowledge::kSafe;
        });
        return !has_safe_cell || are_in_fifty_fifties(risked, solved, budget_);
    }

    /// Each move that opens anything has a number of open cells of its own.
    [[nodiscard]] RandomState random_state() const {
        const auto open = lists::count(game_.cells().values(), CellState::kOpen);
        return first_state(seed_, {static_cast<std::uint64_t>(open)});
    }

    std::optional<Board> safe_layout() {
        for (const Cell cell : cells_) position_.set(cell, Position::kSafe);
        const LayoutSampler sampler(position_, budget_);
        RandomState random = random_state();
        return sampler.has_layouts() ? std::optional(sampler.draw(random)) : std::nullopt;
    }

    /// The layouts that lose are told apart by the first of the cells that has a mine.
    Board losing_layout() {
        std::deque<LayoutSampler> samplers;
        ScaledDouble layouts;
        for (const Cell cell : cells_) {
            position_.set(cell, Position::kMine);
            layouts += samplers.emplace_back(position_, budget_).layouts();
            position_.set(cell, Position::kSafe);
        }
        RandomState random = random_state();
        const auto layouts_of = [&](std::size_t i) { return samplers[i].layouts(); };
        return samplers[draw_weighted(samplers.size(), layouts, random, layouts_of)].draw(random);
    }

    const Game& game_;
    const std::vector<Cell>& cells_;
    Position position_;
    std::uint64_t seed_;
    Budget budget_;
};

}  // namespace

GuessRule guess_rule(std::string_view name, std::optional<std::uint64_t> seed,
                     const Limits& limits) {
    const RuleRow& rule = find_named(kRuleRows, &RuleRow::name, name, Code::kGuessRule);
    (void)Budget(limits);  // Refuses bad limits.
    if (&rule == kRuleRows.data()) return {};
    const auto decide = [&rule, limits, key = seed ? *seed : random_seed()](
                            const Game& game,
                            const std::vector<Cell>& cells) -> GuessRule::Decision {
        if (std::ssize(game.cells().values()) > kMaxSolveCells) return {Ruling::kTooHard};
        try {
            return Referee(game, cells, key, limits).decide(rule);
        } catch (const TooHard&) {
            return {Ruling::kTooHard};
        }
    };
    return {decide, rule.mode, rule.no_guess_mode};
}

}  // namespace sweepkit
