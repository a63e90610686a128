#include "generate/filter.h"

#include "generate/repair.h"
#include "sweepkit/clicks/clicks.h"

namespace sweepkit {

bool is_filtered(const Request& request) {
    return request.bbbv != Range{} || has_slow_conditions(request);
}

bool has_slow_conditions(const Request& request) {
    return request.efficiency != Percentages{} || request.no_guess;
}

Filter::Filter(const Request& request, const Recipe& recipe) : request_(request), recipe_(recipe) {
    if (request.no_guess) deducer_.emplace(recipe.rows, recipe.cols, start_of(request)->cell);
}

std::optional<Board> Filter::board_of(Draw draw, std::int64_t laid, Budget& budget) {
    const bool repairing = request_.method == Method::kRepair;
    if (!repairing && !request_.bbbv.contains(laid)) return std::nullopt;
    RandomState random = first_state(recipe_.seed, draw);
    std::optional<Board> board = lay_board(recipe_, random);
    if (repairing) {
        board = repair(*board, recipe_, random, *deducer_, budget);
        if (!board || !request_.bbbv.contains(bbbv(*board, 1))) return std::nullopt;
    }
    return meets_slow_conditions(*board, budget) ? std::move(board) : std::nullopt;
}

bool Filter::meets_slow_conditions(const Board& board, Budget& budget) {
    return (!deducer_ || deducer_->clears(board, budget)) && meets_efficiency(board);
}

bool Filter::meets_efficiency(const Board& board) const {
    if (request_.efficiency == Percentages{}) return true;
    const std::optional<double> percent = efficiency(board);
    return percent && request_.efficiency.contains(*percent);
}

}  // namespace sweepkit
