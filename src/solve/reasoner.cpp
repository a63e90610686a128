#include "solve/reasoner.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <tuple>
#include <utility>

#include "solve/corners.h"
#include "solve/graded_rules.h"
#include "solve/pairs.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {

Reasoner::Reasoner(Knowledge& knowledge, const SolverGrid& grid, Budget& budget)
    : grid_(grid),
      knowledge_(knowledge),
      budget_(budget),
      groups_(grid.buffer_size()),
      decided_by_(grid.buffer_size(), kNone) {}

Reasoner::Reasoner(Constraints& constraints, bool has_count, Budget& budget, Reach reach)
    : Reasoner(constraints.knowledge, constraints.grid, budget) {
    origin_ = constraints.origin;
    has_count_ = has_count;
    reach_ = reach;
    // The latest hint comes first, so the steps begin at the top left and follow on from there.
    constraints.open_hints(std::vector(constraints.hints.rbegin(), constraints.hints.rend()));
}

std::optional<Inference> Reasoner::next_single() {
    const std::optional<int> hint = knowledge_.next_decisive_hint();
    if (!hint) return std::nullopt;
    const Clue clue = knowledge_.clue_of(*hint);
    Inference step{Pattern::kSingle, {*hint}};
    (clue.mines == 0 ? step.safe : step.mines).assign(clue.cells.begin(), clue.cells.end());
    return step;
}

std::optional<Inference> Reasoner::next_pair() {
    while (true) {
        if (waiting_pairs_.empty()) {
            check_time(budget_);
            waiting_pairs_ = all_pairs(knowledge_, grid_);
        }
        if (waiting_pairs_.empty()) return std::nullopt;
        const int hint = waiting_pairs_.back().hints[0];
        const int filled = waiting_pairs_.back().hints[1];
        waiting_pairs_.pop_back();
        if (lists::count(knowledge_.hints_filled_by(hint), filled) > 0)
            return pair_inference(knowledge_, grid_, hint, filled);
    }
}

/// The windows are squares that overlap by half, so each group of up to six rows and columns lies
/// in one of them.
std::optional<Inference> Reasoner::next_nearby_group() {
    constexpr int kHalf = 5;
    const auto refuse = [&](int hint) {
        const Cell cell = grid_.cell(hint);
        throw Error(message(Code::kImpossibleNear, cell.row - origin_.row, cell.col - origin_.col));
    };
    for (const Clue& clue : knowledge_.clues()) {
        if (clue.cells.empty()) refuse(clue.index);
    }
    const int across = (grid_.cols() + kHalf - 1) / kHalf;
    const int windows = across * ((grid_.rows() + kHalf - 1) / kHalf);
    std::vector<Clue> clues;
    for (int tried = 0; tried < windows; ++tried, window_ = (window_ + 1) % windows) {
        const int top = window_ / across * kHalf;
        const int left = window_ % across * kHalf;
        clues.clear();
        for (int row = top; row < std::min(top + 2 * kHalf, grid_.rows()); ++row) {
            for (int col = left; col < std::min(left + 2 * kHalf, grid_.cols()); ++col) {
                const int index = grid_.index_of({row, col});
                if (knowledge_.is_active(index)) clues.push_back(knowledge_.clue_of(index));
            }
        }
        if (!groups_.agree(clues, budget_)) refuse(clues[clues.size() / 2].index);
        if (std::optional<Inference> step = groups_.any_group(clues, budget_)) return step;
    }
    return std::nullopt;
}

std::optional<Inference> Reasoner::next_group() {
    if (std::vector<Inference> corners = all_corners(knowledge_, grid_); !corners.empty())
        return std::move(corners.back());
    if (reach_ != Reach::kWholeBoard) {
        std::optional<Inference> step = next_nearby_group();
        if (step || reach_ == Reach::kNearbyOnly) return step;
    }
    const std::vector<Clue>& clues = knowledge_.clues();
    std::optional<Inference> step = groups_.any_group(clues, budget_);
    if (step || !has_count_) return step;
    std::vector<int> unknown;
    grid_.for_each([&](int index) {
        if (knowledge_.status(index) == Knowledge::kUnknown) unknown.push_back(index);
    });
    return groups_.group_with_count(clues, unknown, static_cast<int>(knowledge_.unknown_mines()),
                                    budget_);
}

std::optional<Inference> Reasoner::next_step() {
    if (std::optional<Inference> step = next_single()) return step;
    if (std::optional<Inference> step = next_pair()) return step;
    return next_group();
}

std::vector<int> Reasoner::premises_of(const Inference& step) const {
    std::vector<int> premises;
    if (step.pattern == Pattern::kCount) {
        premises.resize(recorded_.size());
        std::iota(premises.begin(), premises.end(), 0);
        return premises;
    }
    // One hint finds mines from the safe cells round it, and safe cells from the mines.
    Knowledge::Status unused = Knowledge::kOff;
    if (step.pattern == Pattern::kSingle)
        unused = step.safe.empty() ? Knowledge::kMine : Knowledge::kSafe;
    for (const int hint : step.hints) {
        for (const int offset : grid_.steps()) {
            const int premise = decided_by_[hint + offset];
            if (premise != kNone && knowledge_.status(hint + offset) != unused &&
                lists::count(premises, premise) == 0)
                premises.push_back(premise);
        }
    }
    return premises;
}

int Reasoner::steps_before(const std::vector<int>& premises) const {
    const auto most = static_cast<int>(recorded_.size());
    int steps = 0;
    for (const int premise : premises)
        steps = std::min(most, steps + 1 + recorded_[premise].steps_before);
    return steps;
}

/// A single hint is read as it stands, whatever mines it has.
bool Reasoner::is_reduced(const Inference& step) const {
    const auto touches_mine = [&](int hint) {
        return lists::any_of(grid_.steps(), [&](int offset) {
            return knowledge_.status(hint + offset) == Knowledge::kMine;
        });
    };
    return step.pattern != Pattern::kSingle && (lists::any_of(step.hints, touches_mine) ||
                                                lists::any_of(step.more_hints, touches_mine));
}

void Reasoner::take(Inference step) {
    step.reduced = is_reduced(step);
    std::vector<int> premises = premises_of(step);
    for (const int cell : step.safe) knowledge_.mark_safe(cell);
    for (const int cell : step.mines) knowledge_.mark_mine(cell);
    for (const std::vector<int>* cells : {&step.safe, &step.mines}) {
        for (const int cell : *cells) decided_by_[cell] = static_cast<int>(recorded_.size());
    }
    const int before = steps_before(premises);
    recorded_.push_back({std::move(step), std::move(premises), before});
}

std::vector<Inference> Reasoner::way_to(std::span<const int> cells) {
    std::vector<bool> needed(recorded_.size());
    for (const int cell : cells) {
        if (decided_by_[cell] != kNone) needed[decided_by_[cell]] = true;
    }
    std::vector<Inference> steps;
    for (std::size_t i = recorded_.size(); i-- > 0;) {
        if (!needed[i]) continue;
        for (const int premise : recorded_[i].premises) needed[premise] = true;
        steps.push_back(std::move(recorded_[i].step));
    }
    std::reverse(steps.begin(), steps.end());
    return steps;
}

std::vector<Inference> Reasoner::all_steps() {
    while (std::optional<Inference> step = next_step()) take(std::move(*step));
    std::vector<Inference> steps;
    steps.reserve(recorded_.size());
    for (RecordedStep& some : recorded_) steps.push_back(std::move(some.step));
    return steps;
}

/// The best pair decides the cell, with no more than single hints after it. Of such pairs it is one
/// that a player who looks at the cell can see, and then the easiest. Failing that, it is the
/// nearest.
const Inference& Reasoner::best_pair_for(int cell, const std::vector<Inference>& pairs) const {
    constexpr std::int64_t kInSight = 3;
    const Cell target = grid_.cell(cell);
    Knowledge trial = knowledge_;
    const auto effort_of = [&](const Inference& pair) {
        std::int64_t distance = INT32_MAX;
        for (const int hint : pair.hints) {
            const auto [row, col] = grid_.cell(hint);
            distance = std::min(distance,
                                std::max(std::abs(row - target.row), std::abs(col - target.col)));
        }
        trial = knowledge_;
        mark_cells_of(pair, trial);
        trial.use_single_hints();
        const bool fails = trial.status(cell) == Knowledge::kUnknown;
        return std::tuple(fails, fails ? distance : distance / (kInSight + 1), pair.pattern,
                          distance);
    };
    std::vector<std::invoke_result_t<decltype(effort_of), Inference>> efforts(pairs.size());
    std::transform(pairs.begin(), pairs.end(), efforts.begin(), effort_of);
    return pairs[std::min_element(efforts.begin(), efforts.end()) - efforts.begin()];
}

std::vector<Inference> Reasoner::steps_to(std::span<const int> cells) {
    for (const int cell : cells) {
        while (knowledge_.status(cell) == Knowledge::kUnknown) {
            std::optional<Inference> step = next_single();
            if (!step) {
                check_time(budget_);
                const std::vector<Inference> pairs = all_pairs(knowledge_, grid_);
                step = pairs.empty() ? next_group() : best_pair_for(cell, pairs);
            }
            if (!step) return {};
            take(std::move(*step));
        }
    }
    return way_to(cells);
}

std::vector<Inference> Reasoner::steps_to_a_safe_cell() {
    while (true) {
        std::vector<Inference> choices;
        while (std::optional<Inference> step = next_single())
            step->safe.empty() ? take(std::move(*step)) : choices.push_back(std::move(*step));
        if (choices.empty()) {
            check_time(budget_);
            choices = all_pairs(knowledge_, grid_);
            std::reverse(choices.begin(), choices.end());
        }
        if (choices.empty()) {
            std::optional<Inference> step = next_group();
            if (!step) return {};
            choices.push_back(std::move(*step));
        }
        const auto effort = [&](const Inference& step) {
            return std::pair(step.safe.empty(), steps_before(premises_of(step)));
        };
        take(*std::min_element(choices.begin(), choices.end(),
                               [&](const Inference& one, const Inference& other) {
                                   return effort(one) < effort(other);
                               }));
        if (const std::vector<int>& safe = recorded_.back().step.safe; !safe.empty())
            return way_to(std::array{safe.front()});
    }
}

}  // namespace sweepkit
