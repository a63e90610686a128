#include "generate/filter.h"

#include "sweepkit/clicks.h"

namespace sweepkit {

bool is_filtered(const Request& request) {
    return request.bbbv != Range{} || has_slow_conditions(request);
}

bool has_slow_conditions(const Request& request) {
    return request.efficiency != Percentages{};
}

std::optional<Board> Filter::board_of(Draw draw, std::int64_t laid, Budget& budget) {
    if (!request_.bbbv.contains(laid)) return std::nullopt;
    Board board = lay_board(recipe_, draw);
    if (!meets_slow_conditions(board, budget)) return std::nullopt;
    return board;
}

bool Filter::meets_slow_conditions(const Board& board, Budget& /*budget*/) {
    if (request_.efficiency == Percentages{}) return true;
    const std::optional<double> percent = efficiency(board);
    return percent && request_.efficiency.contains(*percent);
}

}  // namespace sweepkit
