// Follows what the player must have known: the hints on the board, all that single hints make of
// them, and each harder step once a click has needed it.
#include "sweepkit/review/reasons.h"

#include <cmath>

#include "board/bits.h"
#include "review/pointer_speed.h"
#include "solve/graded_rules.h"
#include "solve/guesses.h"
#include "solve/reasoner.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

const Inference* hardest_of(const std::vector<Inference>& steps) {
    const auto hardest = std::max_element(
        steps.begin(), steps.end(),
        [](const Inference& a, const Inference& b) { return a.pattern < b.pattern; });
    return hardest != steps.end() ? &*hardest : nullptr;
}

class ClickFollower {
  public:
    ClickFollower(const Board& board, const Limits& limits)
        : limits_(limits),
          grid_(board.rows(), board.cols()),
          known_(grid_),
          trial_(grid_),
          credited_(grid_.buffer_size()) {
        known_.reset(board.mines(), nullptr);
    }

    ClickReason follow(const SeenClick& seen) {
        ClickReason reason{seen.click};
        if (!seen.is_first) explain(seen, reason);
        for (const Cell cell : seen.game.last_opened()) {
            if (const std::int8_t hint = seen.game.hints()[cell]; hint != kMineHint)
                known_.see(grid_.index_of(cell), hint);
        }
        known_.use_single_hints();
        return reason;
    }

  private:
    void explain(const SeenClick& seen, ClickReason& reason) {
        std::vector<int> cells;
        for (const Cell cell : seen.cells()) cells.push_back(grid_.index_of(cell));
        reason.risk =
            seen.guessed_in != nullptr ? risk_of(seen.click.move, *seen.guessed_in, limits_) : 0;
        if (cells.empty()) return;
        reason.is_guess = seen.click.move.action == Action::kFlag ? !is_sure_mine(seen)
                                                                  : seen.guessed_in != nullptr;
        if (seen.guessed_in != nullptr && (seen.is_needless() || reason.risk == 1))
            reason.guessed_past = pattern_past(seen);
        if (reason.is_guess) return;

        reason.pattern = Pattern::kSingle;
        reason.is_follow_up = lists::all_of(cells, [&](int cell) { return credited_[cell] != 0; });
        const std::vector<Inference> steps = steps_to(cells);
        for (const Inference& step : steps) {
            mark_cells_of(step, known_);
            for (const int cell : step.safe) credited_[cell] = 1;
            for (const int cell : step.mines) credited_[cell] = 1;
        }
        if (const Inference* const hardest = hardest_of(steps)) {
            reason.pattern = hardest->pattern;
            reason.reduced = hardest->reduced;
            for (const std::vector<int>* hints : {&hardest->hints, &hardest->more_hints}) {
                for (const int hint : *hints) reason.hints.push_back(grid_.cell(hint));
            }
        }
        for (const int cell : cells) credit_single_hint_of(cell);
    }

    /// No step is needed for cells that are known already.
    std::vector<Inference> steps_to(const std::vector<int>& cells) {
        if (lists::all_of(cells,
                          [&](int cell) { return known_.status(cell) != Knowledge::kUnknown; }))
            return {};
        Budget budget(limits_);
        trial_ = known_;
        return Reasoner(trial_, grid_, budget).steps_to(cells);
    }

    /// The player is taken to have used the first hint beside the cell that has nothing left open.
    void credit_single_hint_of(int cell) {
        if (std::exchange(credited_[cell], 1) != 0) return;
        for (const int step : grid_.steps()) {
            if (!known_.is_open(cell + step) || known_.is_active(cell + step)) continue;
            for (const int back : grid_.steps()) {
                if (known_.status(cell + step + back) == known_.status(cell))
                    credited_[cell + step + back] = 1;
            }
            return;
        }
    }

    bool is_sure_mine(const SeenClick& seen) {
        const Cell cell = seen.click.move.cell;
        const int index = grid_.index_of(cell);
        if (known_.status(index) == Knowledge::kMine) return true;
        if (!seen.game.board().is_mine(cell)) return false;
        trial_ = known_;
        while (trial_.status(index) == Knowledge::kUnknown && trial_.use_pairs()) {
        }
        return trial_.status(index) == Knowledge::kMine ||
               solve(seen.before, {.limits = limits_}).probabilities[cell] == 1.0;
    }

    Pattern pattern_past(const SeenClick& seen) {
        const Solution& solution = *seen.guessed_in;
        std::vector<Cell> cells = seen.cells();
        std::erase_if(cells, [&](Cell cell) { return solution.probabilities[cell] != 1.0; });
        if (cells.empty()) cells = solution.safe;
        if (cells.empty()) return Pattern::kGroup;  // The chord's cells hold a mine between them.
        // Of cells that are equally near, the one with the easiest way counts, whichever way up the
        // board is.
        const auto distance_to = [from = seen.click.move.cell](Cell cell) {
            return (cell.row - from.row) * (cell.row - from.row) +
                   (cell.col - from.col) * (cell.col - from.col);
        };
        lists::sort_by(cells, distance_to);
        Pattern easiest = Pattern::kCount;
        for (const Cell cell : cells) {
            if (distance_to(cell) > distance_to(cells.front())) break;
            const std::vector<Inference> steps = steps_to({grid_.index_of(cell)});
            easiest =
                std::min(easiest, steps.empty() ? Pattern::kSingle : hardest_of(steps)->pattern);
        }
        return easiest;
    }

    const Limits& limits_;
    SolverGrid grid_;
    Knowledge known_;
    Knowledge trial_;
    std::vector<std::uint8_t>
        credited_;  // By index: a step that a click needed has decided the cell.
};

}  // namespace

std::vector<ClickReason> reasons_by_click(const Replay& replay, const Limits& limits) {
    check_cell_limit(replay.board.rows(), replay.board.cols(), kMaxSolveCells, Code::kAPosition);
    std::vector<ClickReason> reasons;
    const Limits shared = limits.running();
    ClickFollower follower(replay.board, shared);
    for_each_click(replay, shared,
                   [&](const SeenClick& seen) { reasons.push_back(follower.follow(seen)); });
    time_clicks(reasons, replay, analyse(replay).figures.value().time_s);
    return reasons;
}

}  // namespace sweepkit
