#include "sweepkit/solve/difficulty.h"

#include "board/bits.h"
#include "solve/constraints.h"
#include "solve/deducer.h"
#include "support/message.h"

namespace sweepkit {
namespace {

Deducer deducer_for(const Board& board, Cell start) {
    check_cell_limit(board.rows(), board.cols(), kMaxSolveCells, Code::kNoGuessBoards);
    check_on_board(start, board.rows(), board.cols());
    return {board.rows(), board.cols(), start};
}

}  // namespace

std::string_view name_of(Difficulty difficulty) noexcept {
    constexpr std::array kNames{"easy", "medium", "hard", "evil"};
    return kNames[static_cast<std::size_t>(difficulty)];
}

Difficulty difficulty_named(std::string_view name) {
    return find_named(
        kDifficulties, [](Difficulty some) { return name_of(some); }, name, Code::kDifficulty);
}

bool is_no_guess(const Board& board, Cell start, const Limits& limits) {
    Deducer deducer = deducer_for(board, start);
    Budget budget(limits);
    return deducer.clears(board, budget);
}

std::optional<Difficulty> difficulty_of(const Board& board, Cell start, const Limits& limits) {
    Deducer deducer = deducer_for(board, start);
    Budget budget(limits);
    return deducer.grade(board, Difficulty::kEvil, budget);
}

std::optional<Difficulty> difficulty_of(const Position& puzzle, const Limits& limits) {
    const Solution solution = solve(puzzle, {.limits = limits});
    if (!solution.is_unique()) return std::nullopt;
    Budget budget(limits);
    Constraints constraints(solution.position, false);
    constraints.open_hints(constraints.hints);
    GradedRules rules(constraints.grid);
    for (const Difficulty grade : {Difficulty::kEasy, Difficulty::kMedium, Difficulty::kHard}) {
        if (rules.decide_all(constraints.knowledge, grade, false, budget)) return grade;
    }
    return Difficulty::kEvil;
}

}  // namespace sweepkit
