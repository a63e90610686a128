// The solver finds the exact probabilities in four steps.
//
// 1. Single hints decide what they can.
// 2. The other covered cells next to hints fall into independent "regions". Within one, cells that
//    the same hints touch are decided together.
// 3. A region is swept in an order that keeps few hints unfinished, at most 32. A state is what
//    those hints still need, and holds the count of the ways to reach it for each number of mines.
// 4. The regions' counts are multiplied together, and by the ways to lay the other mines elsewhere.
//    A pass backwards then gives each cell its share.
//
// Counts are only added and multiplied, as doubles for up to 990 covered cells and with an exponent
// of their own beyond. None can overflow or round to 0, so a count is 0 exactly when there is no
// such layout. That, and never a rounded probability, decides what is safe.
#include "sweepkit/solve/solve.h"

#include <algorithm>
#include <memory>

#include "solve/best/best_move.h"
#include "solve/constraints.h"
#include "solve/contradiction.h"
#include "solve/doubts.h"
#include "solve/layout_sampler.h"
#include "solve/odds.h"
#include "solve/partial.h"
#include "solve/reasoner.h"
#include "solve/reasons.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

/// Each cell looks up what it is told, as no processor can predict what kind of cell is next.
void note_chances(Solution& solution, const Constraints& constraints, const Odds& odds) {
    struct Verdict {
        std::optional<double> chance;
        bool is_safe = false;
        bool is_mine = false;
    };
    const Position& position = solution.position;
    const auto verdict_on = [has_count = position.mine_count().has_value()](double chance) {
        const bool is_told = has_count || chance == 0 || chance == 1;
        return Verdict{is_told ? std::optional(chance) : std::nullopt, chance == 0, chance == 1};
    };
    // By Knowledge::Status, with kOff for an open cell, and from kFirstBox on by box.
    constexpr int kFirstBox = Knowledge::kMine + 1;
    std::vector<Verdict> verdicts(kFirstBox + odds.boxes.size());
    verdicts[Knowledge::kUnknown] = verdict_on(odds.elsewhere);
    verdicts[Knowledge::kSafe] = verdict_on(0);
    verdicts[Knowledge::kMine] = verdict_on(1);
    std::transform(odds.boxes.begin(), odds.boxes.end(), verdicts.begin() + kFirstBox, verdict_on);

    const std::size_t cells = position.cells().values().size();
    const std::unique_ptr<std::uint32_t[]> lists(new std::uint32_t[2 * cells]);
    std::uint32_t* safe = &lists[0];
    std::uint32_t* mines = &lists[cells];
    const std::int8_t* seen = position.cells().values().data();
    std::optional<double>* chance = &solution.probabilities[{}];
    const auto cols = static_cast<std::uint32_t>(position.cols());
    for (std::uint32_t row = 0; row < position.rows(); ++row) {
        int index = constraints.index_of({row, 0});
        for (std::uint32_t col = 0; col < cols; ++col, ++index) {
            const int box = constraints.regions.boxes().at(index);
            const int status = constraints.knowledge.status(index) &
                               -static_cast<int>(Position::is_covered(*seen++));
            const Verdict& verdict = verdicts[std::max(status, (kFirstBox + box) & ~(box >> 31))];
            *chance++ = verdict.chance;
            *safe = *mines = row << 16 | col;
            safe += static_cast<int>(verdict.is_safe);
            mines += static_cast<int>(verdict.is_mine);
        }
    }
    const auto list = [](const std::uint32_t* first, const std::uint32_t* end) {
        std::vector<Cell> listed(end - first);
        std::transform(first, end, listed.begin(),
                       [](std::uint32_t cell) { return Cell{cell >> 16, cell & 0xFFFF}; });
        return listed;
    };
    static_assert(kMaxSolveCells <= 1 << 16);
    solution.safe = list(&lists[0], safe);
    solution.sure_mines = list(&lists[cells], mines);
}

/// The second differs from the first in the first cell that is not decided.
std::vector<Board> two_layouts(const Solution& solution, Budget& budget) {
    Position decided = solution.position;
    for (const Cell cell : solution.safe) decided.set(cell, Position::kSafe);
    for (const Cell cell : solution.sure_mines) decided.set(cell, Position::kMine);
    const std::span values = decided.cells().values();
    const std::int64_t place =
        std::find_if(
            values.begin(), values.end(),
            [](int value) { return value == Position::kCovered || value == Position::kFlagged; }) -
        values.begin();
    std::vector<Board> layouts;
    for (const std::int8_t value : {Position::kMine, Position::kSafe}) {
        decided.set({place / decided.cols(), place % decided.cols()}, value);
        // With the same random numbers, the two mostly differ in few cells.
        RandomState random = first_state(0, {});
        layouts.push_back(LayoutSampler(decided, budget).draw(random));
    }
    return layouts;
}

}  // namespace

bool Solution::is_unique() const noexcept {
    return !position.doubts().is_cut() &&
           std::ssize(safe) + std::ssize(sure_mines) ==
               lists::count_if(position.cells().values(), Position::is_covered);
}

Solution solve(const Position& position, const SolveOptions& options) {
    Budget budget(options.limits);
    Solution solution{position,
                      CellMap<std::optional<double>>(Board(position.rows(), position.cols()))};
    solution.explained = options.explain;
    if (position.cells().values().empty()) {
        if (position.mines() > 0) throw Error(message(Code::kMinesWithoutCells));
        if (options.best) solution.best = won_already(options.language);
        return solution;
    }
    Constraints constraints(position, options.trust_flags);
    Counted counted;
    if (options.partial && !options.best) {
        counted = count_or_decide_nearby(solution.position, constraints, budget);
    } else if (constraints.use_hints(constraints.hints, budget)) {
        counted.odds = odds_despite_doubts(solution.position, constraints, budget);
    }
    const std::optional<Odds>& odds = counted.odds;
    if (!odds) throw Error(explain_contradiction(position, options.trust_flags, budget));

    solution.partial = counted.reach == Reach::kNearbyOnly;
    // The count may have taken all the time, and the steps to what is decided take little.
    if (solution.partial) budget = Budget(options.limits);
    note_chances(solution, constraints, *odds);
    const bool next_only = options.explain == Explain::kNext;
    if (options.explain == Explain::kAll || (next_only && !solution.safe.empty())) {
        settle_unseen_cells(constraints, position, *odds);
        Reasoner reasoner(constraints, solution.position.mine_count().has_value(), budget,
                          counted.reach);
        solution.steps = worded(next_only ? reasoner.steps_to_a_safe_cell() : reasoner.all_steps(),
                                solution, constraints, options.language);
    }
    withhold_doubtful_cells(solution);
    if (options.two_layouts && !solution.partial && !solution.is_unique() &&
        position.doubts() == Doubts())
        solution.layouts = two_layouts(solution, budget);
    if (options.best) solution.best = best_move(solution, options, budget);
    return solution;
}

}  // namespace sweepkit
