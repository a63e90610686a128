#include "solve/reasoner.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "solve/pairs.h"
#include "support/lists.h"

namespace sweepkit {

Reasoner::Reasoner(Constraints& constraints, bool has_count, Budget& budget)
    : grid_(constraints.grid),
      knowledge_(constraints.knowledge),
      has_count_(has_count),
      budget_(budget),
      groups_(grid_.buffer_size()),
      decided_by_(grid_.buffer_size(), kNone) {
    // The latest hint comes first, so the steps begin at the top left and follow on from there.
    constraints.open_hints(std::vector(constraints.hints.rbegin(), constraints.hints.rend()));
}

std::optional<Inference> Reasoner::next_single() {
    const std::optional<int> hint = knowledge_.next_decisive_hint();
    if (!hint) return std::nullopt;
    const Clue clue = knowledge_.clue_of(*hint);
    Inference step{Rule::kSingle, {*hint}};
    (clue.mines == 0 ? step.safe : step.mines).assign(clue.cells.begin(), clue.cells.end());
    return step;
}

/// The best is the last: a longer pattern is quicker to see, and then the first on the board.
std::vector<Inference> Reasoner::all_pairs() {
    check_time(budget_);
    std::vector<Inference> pairs;
    for (const Clue& clue : knowledge_.clues()) {
        for (const int filled : knowledge_.hints_filled_by(clue.index))
            pairs.push_back(pair_inference(knowledge_, grid_, clue.index, filled));
    }
    lists::stable_sort(pairs, [](const Inference& one, const Inference& other) {
        return one.pattern.size() < other.pattern.size();
    });
    return pairs;
}

std::optional<Inference> Reasoner::next_pair() {
    while (true) {
        if (waiting_pairs_.empty()) waiting_pairs_ = all_pairs();
        if (waiting_pairs_.empty()) return std::nullopt;
        const int hint = waiting_pairs_.back().hints[0];
        const int filled = waiting_pairs_.back().hints[1];
        waiting_pairs_.pop_back();
        if (lists::count(knowledge_.hints_filled_by(hint), filled) > 0)
            return pair_inference(knowledge_, grid_, hint, filled);
    }
}

std::optional<Inference> Reasoner::next_group() {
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
    if (step.rule == Rule::kCount) {
        premises.resize(recorded_.size());
        std::iota(premises.begin(), premises.end(), 0);
        return premises;
    }
    // One hint finds mines from the safe cells round it, and safe cells from the mines.
    Knowledge::Status unused = Knowledge::kOff;
    if (step.rule == Rule::kSingle)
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

void Reasoner::take(Inference step) {
    std::vector<int> premises = premises_of(step);
    for (const int cell : step.safe) knowledge_.mark_safe(cell);
    for (const int cell : step.mines) knowledge_.mark_mine(cell);
    for (const std::vector<int>* cells : {&step.safe, &step.mines}) {
        for (const int cell : *cells) decided_by_[cell] = static_cast<int>(recorded_.size());
    }
    const int before = steps_before(premises);
    recorded_.push_back({std::move(step), std::move(premises), before});
}

std::vector<Inference> Reasoner::way_to_last_step() {
    std::vector<bool> needed(recorded_.size());
    needed.back() = true;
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

std::vector<Inference> Reasoner::steps_to(int cell) {
    while (std::optional<Inference> step = next_step()) {
        take(std::move(*step));
        if (decided_by_[cell] != kNone) return way_to_last_step();
    }
    return {};
}

std::vector<Inference> Reasoner::steps_to_a_safe_cell() {
    while (true) {
        std::vector<Inference> choices;
        while (std::optional<Inference> step = next_single())
            step->safe.empty() ? take(std::move(*step)) : choices.push_back(std::move(*step));
        if (choices.empty()) {
            choices = all_pairs();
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
        if (!recorded_.back().step.safe.empty()) return way_to_last_step();
    }
}

}  // namespace sweepkit
