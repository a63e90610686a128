#include "generate/filter.h"

#include "generate/repair.h"
#include "generate/walk.h"
#include "solve/stall.h"
#include "sweepkit/clicks/clicks.h"

namespace sweepkit {

bool is_filtered(const Request& request) {
    return request.bbbv != Range{} || has_slow_conditions(request);
}

bool has_slow_conditions(const Request& request) {
    return request.efficiency != Percentages{} || request.no_guess;
}

bool has_slow_attempts(const Request& request) {
    return request.method == Method::kWalk ? is_filtered(request) : has_slow_conditions(request);
}

/// A walk has too far to go on a large board that must need no guess, and a repair does not steer
/// towards a range.
std::optional<Method> quicker_method(const Request& request) {
    const bool has_range = request.bbbv != Range{} || request.efficiency != Percentages{};
    if (request.no_guess && !has_range && request.method != Method::kRepair) return Method::kRepair;
    if (has_range && request.method == Method::kReject &&
        request.size.rows * request.size.cols <= kMaxWalkCells)
        return Method::kWalk;
    return std::nullopt;
}

Filter::Filter(const Request& request, const Recipe& recipe) : request_(request), recipe_(recipe) {
    if (request.no_guess) deducer_.emplace(recipe.rows, recipe.cols, start_of(request)->cell);
}

std::optional<Board> Filter::board_of(Draw draw, std::int64_t laid, Budget& budget) {
    if (request_.method == Method::kReject && !request_.bbbv.contains(laid)) return std::nullopt;
    RandomState random = first_state(recipe_.seed, draw);
    std::optional<Board> board = lay_board(recipe_, random);
    if (request_.method == Method::kWalk) {
        return walk(*board, request_, recipe_, random, deducer_ ? &*deducer_ : nullptr, budget,
                    [&](const Board& reached) { return meets_all(reached, budget); });
    }
    if (request_.method == Method::kRepair) {
        board = repair(*board, recipe_, request_.difficulty.value_or(Difficulty::kEvil), random,
                       *deducer_, budget);
        return board && meets_all(*board, budget) ? std::move(board) : std::nullopt;
    }
    return meets_slow_conditions(*board, budget) ? std::move(board) : std::nullopt;
}

bool Filter::meets_all(const Board& board, Budget& budget) {
    return request_.bbbv.contains(bbbv(board, 1)) && meets_slow_conditions(board, budget);
}

bool Filter::meets_slow_conditions(const Board& board, Budget& budget) {
    return (!deducer_ || needs_no_guess(board, budget)) && meets_efficiency(board);
}

bool Filter::needs_no_guess(const Board& board, Budget& budget) {
    const std::optional<Difficulty> wanted = request_.difficulty;
    const bool is_cleared = wanted ? deducer_->grade(board, *wanted, budget) == wanted
                                   : deducer_->clears(board, budget);
    return is_cleared &&
           (!request_.pattern || play_until_needed(*request_.pattern, board, *deducer_, budget));
}

bool Filter::meets_efficiency(const Board& board) const {
    if (request_.efficiency == Percentages{}) return true;
    const std::optional<double> percent = efficiency(board);
    return percent && request_.efficiency.contains(*percent);
}

}  // namespace sweepkit
