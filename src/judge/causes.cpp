#include "judge/causes.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "judge/test_set.h"
#include "support/lists.h"
#include "sweepkit/generate/generate.h"

namespace sweepkit {
namespace {

bool passes(const Failure& failure, Board board) {
    return failure.run({std::move(board)}).has_right_values();
}

Board random_board(const Failure& failure, std::int64_t rows, std::int64_t cols,
                   std::int64_t percent) {
    return generate_board({.size = {rows, cols, rows * cols * percent / 100}, .seed = failure.seed},
                          percent);
}

bool has_fault(const Failure& failure, Code fault) {
    return failure.diagnosis && failure.diagnosis->fault == fault;
}

/// Many mistakes give the same answer on a tiny board, so other boards must tell them apart.
std::vector<Message> known_mistakes_of(const Failure& failure) {
    constexpr std::int64_t kFewestInputs = 8;
    constexpr std::int64_t kMostInputs = 30;
    const Problem& problem = failure.problem;
    std::vector<const Mistake*> mistakes =
        mistakes_giving(problem, failure.smallest.attempt, failure.smallest.finding);
    rule_out(mistakes, problem, failure.first);
    for (std::int64_t index = 0; index < kMostInputs && !mistakes.empty(); ++index) {
        const auto is_like_first = [&](const Mistake* other) {
            return phrase_of(*other) == phrase_of(*mistakes.front());
        };
        if (index >= kFewestInputs && lists::all_of(mistakes, is_like_first)) break;
        const Trial trial = failure.run(random_input(problem, failure.seed, index));
        // No known mistake crashes, so this program has another.
        if (!trial.run.succeeded()) return {};
        rule_out(mistakes, problem, trial.attempt);
    }
    return phrases_of(mistakes);
}

std::optional<Message> ignored_input(const Failure& failure) {
    constexpr std::size_t kAnswers = 4;
    if (has_fault(failure, Code::kOpensFile)) return message(Code::kIgnoresInput);
    if (!failure.may_open_file || !failure.smallest.run.succeeded()) return std::nullopt;
    std::set<std::string> answers;
    for (std::int64_t index = 0; answers.size() < kAnswers; ++index) {
        const Trial trial = failure.run(random_input(failure.problem, failure.seed, index));
        if (trial.attempt.got != failure.smallest.attempt.got) return std::nullopt;
        answers.insert(trial.attempt.expected);
    }
    return message(Code::kIgnoresInput);
}

std::optional<Message> kept_state(const Failure& failure) {
    constexpr std::size_t kFewBoards = 3;
    const Boards& boards = failure.smallest.attempt.boards;
    const Finding& finding = failure.smallest.finding;
    if (boards.size() > kFewBoards || !finding.is_wrong_value || finding.board.value_or(0) == 0)
        return std::nullopt;
    if (!lists::all_of(boards, [&](const Board& board) { return passes(failure, board); }))
        return std::nullopt;
    return message(Code::kKeepsState);
}

/// A program that has `n` for `m` is right on every square, and wrong on most other shapes.
std::optional<Message> mixed_sides(const Failure& failure) {
    const Boards& boards = failure.smallest.attempt.boards;
    if (boards.size() != 1 || boards[0].rows() == boards[0].cols()) return std::nullopt;
    int failed = 0;
    for (const std::int64_t side : {3, 5, 8, 12}) {
        const std::int64_t longer = (2 * side) + 1;
        failed += passes(failure, random_board(failure, side, longer, 20)) ? 0 : 1;
        failed += passes(failure, random_board(failure, longer, side, 20)) ? 0 : 1;
    }
    if (failed < 3) return std::nullopt;
    for (const std::int64_t side : {1, 2, 3, 5, 8, 12, 17, 25}) {
        for (const std::int64_t percent : {12, 30}) {
            if (!passes(failure, random_board(failure, side, side, percent))) return std::nullopt;
        }
    }
    return message(Code::kMixesSides);
}

/// A program that fails only past a size has an array that is too small, unless its recursion is
/// too deep. Without a diagnosis, the two are told apart by a board of another shape or density.
std::optional<Message> small_array(const Failure& failure) {
    constexpr std::int64_t kLeastSide = 10;
    const Boards& boards = failure.smallest.attempt.boards;
    if (!failure.is_smallest || boards.size() != 1) return std::nullopt;
    const std::int64_t rows = boards[0].rows();
    const std::int64_t cols = boards[0].cols();
    const std::int64_t longer = std::max(rows, cols);
    const bool is_outside = has_fault(failure, Code::kIndexOutside);
    if (longer < kLeastSide || (failure.diagnosis && !is_outside)) return std::nullopt;

    const bool must_be_square = failure.problem.input.size == SizeLine::kSide;
    const std::int64_t fewer_rows = rows - (rows == longer ? 1 : 0);
    const std::int64_t fewer_cols = cols - (cols == longer ? 1 : 0);
    // A size is the cause only if the one just below is right, whatever its mines.
    for (const std::int64_t percent : {0, 15}) {
        if (!is_outside && !passes(failure, random_board(failure, fewer_rows, fewer_cols, percent)))
            return std::nullopt;
    }
    const auto square = static_cast<std::int64_t>(std::sqrt(2 * rows * cols)) + 1;
    const bool is_of_side = must_be_square ? !passes(failure, random_board(failure, rows, cols, 60))
                                           : square < longer && passes(failure, {square, square});
    if (is_of_side)
        return message(rows == longer ? Code::kTooFewRows : Code::kTooFewColumns, longer);
    if (!is_outside) return std::nullopt;
    return message(Code::kTooFewCells, rows, cols);
}

std::optional<Message> deep_recursion(const Failure& failure) {
    constexpr std::int64_t kFewCells = 200;
    if (!has_fault(failure, Code::kRecursionTooDeep)) return std::nullopt;
    const std::int64_t cells = cells_of(failure.smallest.attempt.boards);
    if (cells <= kFewCells) return message(Code::kEndlessRecursion);
    return failure.is_smallest ? std::optional(message(Code::kDeepRecursion, cells)) : std::nullopt;
}

}  // namespace

std::vector<Message> causes_of(const Failure& failure) {
    if (std::optional cause = deep_recursion(failure)) return {*cause};
    // Each further run of a program that reaches a limit would take that long again.
    const Verdict verdict = failure.smallest.finding.verdict;
    if (verdict != Verdict::kWrongAnswer && verdict != Verdict::kRuntimeError) return {};
    if (std::vector known = known_mistakes_of(failure); !known.empty()) return known;
    for (const auto find : {ignored_input, kept_state, mixed_sides, small_array}) {
        if (std::optional cause = find(failure)) return {*cause};
    }
    return {};
}

}  // namespace sweepkit
