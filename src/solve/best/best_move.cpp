#include "solve/best/best_move.h"

#include <algorithm>
#include <array>

#include "solve/best/fifty_fifties.h"
#include "solve/best/player.h"
#include "solve/best/whole_endgame.h"
#include "solve/efficiency/efficient_move.h"
#include "solve/reasons.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr std::size_t kRunnersUp = 3;

class Adviser {
  public:
    Adviser(const Solution& solution, const SolveOptions& options, Budget& budget)
        : solution_(solution),
          budget_(budget),
          grid_(solution.position.rows(), solution.position.cols()),
          limits_(search_limits(*options.best)),
          player_(grid_, limits_),
          position_(player_.look_at(solution.position, options.trust_flags, budget)),
          lookahead_(grid_, fitted_weights()),
          after_(grid_) {}

    BestMove advise() && {
        find_dead_cells();
        for (const std::vector<int>& cells : unavoidable_fifty_fifties(position_, budget_)) {
            std::vector<Cell>& set = move_.fifty_fifties.emplace_back();
            for (const int cell : cells) set.push_back(grid_.cell(cell));
        }
        solution_.safe.empty() ? choose_guess() : choose_safe_cell();
        if (!move_.exact && !can_estimate()) {
            move_.win_probability.reset();
            for (RunnerUp& other : move_.runners_up) other.win_probability.reset();
        }
        return std::move(move_);
    }

  private:
    /// The networks have seen nothing larger or denser.
    [[nodiscard]] bool can_estimate() const {
        const int cells = grid_.rows() * grid_.cols();
        return cells <= kMostCellsSeen && 4 * solution_.position.mines() <= cells;
    }

    void find_dead_cells() {
        const auto is_untouched = [&](int cell) {
            return position_.is_unknown(cell) && position_.box_of(cell) == Boxes::kNone;
        };
        // A mine next to a cell can then change places with one that is further off.
        const auto untouched =
            static_cast<double>(lists::count_if(position_.unknown(), is_untouched));
        const bool has_room = untouched > 9 && untouched * (1 - position_.odds().elsewhere) > 2;
        for (const int cell : position_.unknown()) {
            if (has_room &&
                lists::any_of(grid_.steps(), [&](int step) { return is_untouched(cell + step); }))
                continue;
            int hints = 0;
            for (const int hint : hints_by_chance(position_, cell))
                hints +=
                    static_cast<int>(hints < 2 && after_.follow(position_, cell, hint, budget_));
            if (hints == 1) move_.dead.push_back(grid_.cell(cell));
        }
    }

    void choose_safe_cell() {
        move_.cell = solution_.safe.front();
        move_.reason = message(Code::kBestIsSafe, cell_value(*move_.cell));
        move_.win_probability = position_.unknown().empty()
                                    ? 1
                                    : WholeEndgame(position_, limits_, budget_).best_chance();
        move_.exact = move_.win_probability.has_value();
        if (move_.exact) return;
        after_ = position_;
        move_.win_probability = lookahead_.chance_in(after_, 0, budget_);
    }

    void choose_guess() {
        auto [basis, cells] = player_.choose(budget_);
        const int best = cells.front().cell;
        WholeEndgame endgame(position_, limits_, budget_);
        if (basis == Player::Basis::kEndgame) move_.win_probability = cells.front().score;
        if (basis == Player::Basis::kClosedRegion) move_.win_probability = endgame.best_chance();
        move_.exact = move_.win_probability.has_value();
        if (move_.exact) {
            cells = rated_exactly(endgame, best);
        } else {
            move_.win_probability = basis == Player::Basis::kClosedRegion
                                        ? lookahead_.score(position_, best, 1, 0, budget_).score
                                        : cells.front().score;
            cells.erase(cells.begin());
        }
        move_.cell = grid_.cell(best);
        for (const ScoredCell& other : std::span(cells).first(std::min(cells.size(), kRunnersUp)))
            move_.runners_up.push_back({grid_.cell(other.cell), risk_of(other.cell), other.score});
        move_.reason = reason_for(best, basis);
    }

    /// No cell wins more often than it is safe, so the riskier ones need no search.
    std::vector<ScoredCell> rated_exactly(WholeEndgame& endgame, int best) const {
        std::vector<ScoredCell> rest;
        for (const int cell : position_.unknown()) {
            if (cell != best) rest.push_back({cell, position_.safety(cell)});
        }
        sort_by_score(rest);
        std::vector<ScoredCell> rated;
        for (const ScoredCell& next : rest) {
            if (rated.size() >= kRunnersUp && next.score <= rated[kRunnersUp - 1].score) break;
            const std::optional<double> chance = endgame.chance_after(next.cell);
            if (!chance) break;
            rated.push_back({next.cell, *chance});
            sort_by_score(rated);
        }
        return rated;
    }

    [[nodiscard]] double risk_of(int cell) const {
        return solution_.probabilities[grid_.cell(cell)].value();
    }

    Message reason_for(int best, Player::Basis basis) {
        const int safest = *std::min_element(position_.unknown().begin(), position_.unknown().end(),
                                             [&](int a, int b) { return risk_of(a) < risk_of(b); });
        const Data cell = cell_value(grid_.cell(best));
        const double risk = rounded_percent(risk_of(best));
        if (basis == Player::Basis::kFiftyFifty || basis == Player::Basis::kClosedRegion)
            return message(Code::kBestIsDueAnyway, cell, risk);
        if (risk_of(best) <= risk_of(safest) * (1 + 1e-9))
            return message(Code::kBestIsSafest, cell, risk);
        return message(Code::kBestIsNotSafest, cell, risk, cell_value(grid_.cell(safest)),
                       rounded_percent(risk_of(safest)), advantage(best, safest));
    }

    Message advantage(int best, int safest) {
        if (lists::count(move_.dead, grid_.cell(safest)) > 0) return message(Code::kSafestIsDead);
        std::vector<float> shares;
        chance_past_fifty_fifties(position_, &shares);
        if (position_.safety(best) / shares[best] > position_.safety(safest) / shares[safest])
            return message(Code::kBestEndsFiftyFifty);
        const auto progress_of = [&](int cell) {
            return rounded_percent(lookahead_.score(position_, cell, 1, 0, budget_).progress);
        };
        const auto [ours, theirs] = std::array{progress_of(best), progress_of(safest)};
        return ours > theirs ? message(Code::kBestMakesProgress, ours, theirs)
                             : message(Code::kBestTellsMore);
    }

    const Solution& solution_;
    Budget& budget_;
    SolverGrid grid_;
    SearchLimits limits_;
    Player player_;
    const SolvedPosition& position_;
    Lookahead lookahead_;
    SolvedPosition after_;
    BestMove move_;
};

/// What a doubtful cell hides could change any plan, so only the risk of this one move is weighed.
BestMove safest_move(const Solution& solution) {
    if (!solution.safe.empty()) {
        const Cell cell = solution.safe.front();
        return {.cell = cell, .reason = message(Code::kBestIsSafe, cell_value(cell))};
    }
    const std::span chances = solution.probabilities.values();
    const auto least = std::min_element(chances.begin(), chances.end(), [](auto one, auto other) {
        return one.value_or(1) < other.value_or(1);
    });
    if (least->value_or(1) == 1) throw Error(message(Code::kBestInDoubt));
    const std::int64_t place = least - chances.begin();
    const Cell cell{place / solution.position.cols(), place % solution.position.cols()};
    return {
        .cell = cell,
        .reason = message(Code::kBestIsSafest, cell_value(cell), rounded_percent(least->value()))};
}

}  // namespace

BestMove best_move(const Solution& solution, const SolveOptions& options, Budget& budget) {
    const Doubts& doubts = solution.position.doubts();
    const bool is_all_seen = doubts.cells.empty() && !doubts.is_cut();
    if (!solution.position.mine_count() && !doubts.is_cut() &&
        (is_all_seen || solution.safe.empty()))
        throw Error(message(Code::kBestNeedsCount));
    const auto is_mine_or_open = [](std::optional<double> chance) {
        return chance.value_or(1) == 1;
    };
    if (is_all_seen && lists::all_of(solution.probabilities.values(), is_mine_or_open))
        return won_already(options.language);
    BestMove move =
        is_all_seen ? Adviser(solution, options, budget).advise() : safest_move(solution);
    if (options.goal == PlayGoal::kEfficiency) {
        const auto action_on = [&](Cell cell) {
            return solution.position.cells()[cell] == Position::kFlagged ? Action::kFlag
                                                                         : Action::kLeft;
        };
        move.action = action_on(move.cell.value());
        for (RunnerUp& other : move.runners_up) other.action = action_on(other.cell);
        if (is_all_seen) move = efficient_move(solution, options, std::move(move), budget);
    }
    move.text = text_in(options.language, move.reason);
    return move;
}

}  // namespace sweepkit
