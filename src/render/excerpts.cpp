#include "render/excerpts.h"

#include <algorithm>

#include "board/bits.h"
#include "measure/neighbours.h"

namespace sweepkit {

void for_each_excerpt(
    const Solution& solution,
    const std::function<void(int number, const Deduction& step, const Excerpt& excerpt)>& visit) {
    const Position& position = solution.position;
    CellMap<StepMark> marks(Board(position.rows(), position.cols()));
    int number = 0;
    for (const Deduction& step : solution.steps) {
        Excerpt excerpt{{position.rows(), position.cols()}, {}, marks};
        const auto take_in = [&](Cell cell) {
            auto& [first, last, all] = excerpt;
            first = {std::min(first.row, cell.row), std::min(first.col, cell.col)};
            last = {std::max(last.row, cell.row), std::max(last.col, cell.col)};
        };
        const auto mark = [&](const std::vector<Cell>& cells, StepMark kind) {
            for (const Cell cell : cells) {
                check_on_board(cell, position.rows(), position.cols());
                marks[cell] = kind;
                take_in(cell);
            }
        };
        mark(step.hints, StepMark::kHint);
        mark(step.safe, StepMark::kSafe);
        mark(step.mines, StepMark::kMine);
        for (const Cell hint : step.hints) for_each_near(position, hint, take_in);
        visit(++number, step, excerpt);
        mark(step.hints, StepMark::kNone);
        mark(step.safe, StepMark::kSafeBefore);
        mark(step.mines, StepMark::kMineBefore);
    }
}

}  // namespace sweepkit
