#include "solve/best/solved_position.h"

#include <utility>

#include "solve/constraints.h"

namespace sweepkit {

SolvedPosition::SolvedPosition(const SolverGrid& grid)
    : grid_(grid), knowledge_(grid), regions_(grid.buffer_size()) {}

void SolvedPosition::begin(const Position& position, bool trust_flags, Budget& budget) {
    Constraints constraints(position, trust_flags);
    constraints.use_single_hints(constraints.hints);
    knowledge_ = std::move(constraints.knowledge);
    knowledge_.use_pairs();
    risks_.assign(grid_.buffer_size(), 1);
    unknown_.clear();
    safe_.clear();
    grid_.for_each([&](int cell) {
        if (knowledge_.status(cell) == Knowledge::kMine) return;
        risks_[cell] = 0;
        if (!knowledge_.is_open(cell) && knowledge_.unknown_near(cell) > 0)
            unknown_.push_back(cell);
    });
    // A safe cell that shows no hint never will, so no move is made on it.
    std::erase_if(unknown_, [&](int cell) {
        return !is_unknown(cell) && position.cells()[grid_.cell(cell)] == Position::kSafe;
    });
    solve(budget);
    settle(budget);
}

bool SolvedPosition::follow(const SolvedPosition& before, int cell, int hint, Budget& budget) {
    knowledge_ = before.knowledge_;
    knowledge_.see(cell, hint);
    return go_on_from(before, budget);
}

void SolvedPosition::suppose_mine(const SolvedPosition& before, int cell, Budget& budget) {
    knowledge_ = before.knowledge_;
    knowledge_.mark_mine(cell);
    go_on_from(before, budget);
}

bool SolvedPosition::go_on_from(const SolvedPosition& before, Budget& budget) {
    knowledge_.use_single_hints();
    risks_ = before.risks_;
    unknown_ = before.unknown_;
    safe_ = before.safe_;
    return solve(budget);
}

void SolvedPosition::settle(Budget& budget) {
    if (!settled_) solve(budget);
}

bool SolvedPosition::solve(Budget& budget) {
    if (!regions_.build(knowledge_.clues(), budget)) return false;
    const int cells = knowledge_.unknown_cells();
    std::optional<Odds> odds = exact_odds(regions_, cells, knowledge_.unknown_mines(), budget);
    if (!odds) return false;
    odds_ = std::move(*odds);
    mark_decided_cells();
    sort_cells();
    settled_ = knowledge_.unknown_cells() == cells;
    return true;
}

void SolvedPosition::mark_decided_cells() {
    const auto mark = [&](int cell, double chance) {
        if (chance == 0) knowledge_.mark_safe(cell);
        if (chance == 1) knowledge_.mark_mine(cell);
    };
    const std::vector<Boxes::Box>& boxes = regions_.boxes().list();
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        for (const int cell : boxes[box].cells) mark(cell, odds_.boxes[box]);
    }
    if (odds_.elsewhere != 0 && odds_.elsewhere != 1) return;
    for (const int cell : unknown_) {
        if (is_unknown(cell) && box_of(cell) == Boxes::kNone) mark(cell, odds_.elsewhere);
    }
}

void SolvedPosition::sort_cells() {
    const auto elsewhere = static_cast<float>(odds_.elsewhere);
    int* kept = unknown_.data();
    border_.clear();
    for (const int cell : unknown_) {
        if (is_unknown(cell)) {
            *kept++ = cell;
            risks_[cell] = elsewhere;
            if (!is_on_border(cell)) continue;
            risks_[cell] = static_cast<float>(odds_.of(box_of(cell)));
            border_.push_back(cell);
        } else if (knowledge_.status(cell) == Knowledge::kSafe) {
            risks_[cell] = 0;
            safe_.push_back(cell);
        } else {
            risks_[cell] = 1;
        }
    }
    unknown_.resize(kept - unknown_.data());
    std::erase_if(safe_, [&](int cell) {
        return knowledge_.is_open(cell) || knowledge_.unknown_near(cell) == 0;
    });
}

}  // namespace sweepkit
