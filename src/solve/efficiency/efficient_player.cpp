#include "solve/efficiency/efficient_player.h"

#include "clicks/improve.h"
#include "clicks/planner.h"
#include "measure/neighbours.h"
#include "support/lists.h"

namespace sweepkit {

EfficientPlayer::EfficientPlayer(const SolverGrid& grid, bool uses_flags,
                                 std::span<const float> weights)
    : grid_(grid), uses_flags_(uses_flags), solved_(grid), outlook_(grid), network_(weights) {}

EfficientPlayer::Choice EfficientPlayer::choose(const Position& position, bool trust_flags,
                                                Budget& budget) {
    solved_.begin(position, trust_flags, budget);
    std::optional<Cell> wrongly_flagged;
    bool has_safe_cell = false;
    grid_.for_each([&](int index) {
        if (solved_.knowledge().status(index) != Knowledge::kSafe ||
            solved_.knowledge().is_open(index))
            return;
        const std::int8_t value = position.cells()[grid_.cell(index)];
        has_safe_cell |= Position::is_covered(value);
        if (value == Position::kFlagged && !wrongly_flagged) wrongly_flagged = grid_.cell(index);
    });
    if (wrongly_flagged) {
        const Move move{Action::kFlag, *wrongly_flagged};
        return {Basis::kWrongFlag, {{move, move, 0, 0, 0, 0}}};
    }
    if (!has_safe_cell) return {Basis::kGuess, {}};
    return solved_.safe().empty() ? plan(position, budget) : estimate(position);
}

/// The moves that open a safe cell that may tell something, or one from which a chord could.
std::vector<Move> EfficientPlayer::telling_moves(const Position& position) {
    const auto& cells = position.cells();
    CellMap<std::uint8_t> is_listed(Board(cells.rows(), cells.cols()));
    std::vector<Move> moves;
    const auto add = [&](Action action, Cell cell) {
        if (std::exchange(is_listed[cell], 1) == 0) moves.push_back({action, cell});
    };
    const auto is_decided = [&](Cell cell) {
        return solved_.knowledge().unknown_near(grid_.index_of(cell)) == 0;
    };
    const auto add_ways_to = [&](Cell safe) {
        add(Action::kLeft, safe);
        for_each_near(cells, safe, [&](Cell near) {
            if (uses_flags_ && cells[near] >= 0 && is_decided(near)) add(Action::kChord, near);
        });
    };
    for (const int index : solved_.safe()) {
        add_ways_to(grid_.cell(index));
        for_each_near(cells, grid_.cell(index), [&](Cell near) {
            if (outlook_.at(near).safe > 0 && is_decided(near)) add_ways_to(near);
        });
    }
    return moves;
}

EfficientPlayer::Choice EfficientPlayer::estimate(const Position& position) {
    outlook_.look_at(position, solved_);
    const std::vector<Move> goals = telling_moves(position);
    features_.resize(goals.size());
    Choice choice{Basis::kEstimate, {}};
    for (std::size_t i = 0; i < goals.size(); ++i) {
        outlook_.describe(goals[i], features_[i]);
        const MoveOutlook& whole = features_[i].move;
        const float on_rim = whole.cells - whole.lone - whole.zeros;
        Option option{goals[i],
                      goals[i],
                      static_cast<int>(whole.flags),
                      static_cast<int>(whole.cells),
                      on_rim,
                      on_rim - whole.zeros / 8};
        for_each_near(position.cells(), goals[i].cell, [&](Cell near) {
            if (option.flags > 0 && option.move == option.goal && outlook_.at(near).mine == 1)
                option.move = {Action::kFlag, near};
        });
        choice.options.push_back(option);
    }
    if (uses_flags_) {
        auto option = choice.options.begin();
        for (const auto [waste, cost] : network_.run(features_)) {
            option->waste = waste;
            option++->cost = cost;
        }
    }
    lists::stable_sort(choice.options,
                       [](const Option& a, const Option& b) { return a.cost < b.cost; });
    return choice;
}

/// The unknown cells count as open, and no number beside one is chorded. No safe cell that is left
/// touches one, so the hints of those are right.
EfficientPlayer::Choice EfficientPlayer::plan(const Position& position, Budget& budget) const {
    const Knowledge& known = solved_.knowledge();
    Board board(grid_.rows(), grid_.cols());
    CellMap<CellState> states(board);
    grid_.for_each([&](int index) {
        const Cell cell = grid_.cell(index);
        const std::int8_t value = position.cells()[cell];
        if (known.status(index) == Knowledge::kMine) board.set_mine(cell, true);
        states[cell] = value == Position::kFlagged ? CellState::kFlag : CellState::kCovered;
        if (!Position::is_covered(value) || solved_.is_unknown(index))
            states[cell] = CellState::kOpen;
    });
    const Game game(std::move(board), states, false);
    ChordMap map(game);
    grid_.for_each([&](int index) {
        const Cell cell = grid_.cell(index);
        if (!uses_flags_ || known.unknown_near(index) > 0 ||
            position.cells()[cell] == Position::kSafe)
            map.entries[map.index_of(cell)].candidate = false;
    });
    const std::vector<Move> moves =
        moves_for(game, map, best_chords(map, budget, [] { return Chords(); }).chords);
    const auto goal = std::find_if(moves.begin(), moves.end(),
                                   [](const Move& move) { return move.action != Action::kFlag; });
    Game after = game;
    std::for_each(moves.begin(), goal, [&](const Move& flag) { after.play(flag); });
    const Option option{moves.front(),
                        *goal,
                        static_cast<int>(goal - moves.begin()),
                        static_cast<int>(after.would_open(*goal).size()),
                        0,
                        0};
    return {Basis::kPlan, {option}, static_cast<int>(moves.size())};
}

}  // namespace sweepkit
