#include "sweepkit/generate/fitting.h"

#include "generate/filter.h"
#include "generate/in_order.h"
#include "measure/neighbours.h"
#include "solve/contradiction.h"
#include "solve/layout_sampler.h"
#include "support/message.h"

namespace sweepkit {
namespace {

Position with_start_clear(Position position, const std::optional<Start>& start) {
    if (!start) return position;
    check_on_board(start->cell, position.rows(), position.cols());
    for_each_near(position, start->cell, [&](Cell cell) {
        const std::int8_t value = position.cells()[cell];
        if (value >= 0 || (start->rule == StartRule::kSafe && cell != start->cell)) return;
        if (value == Position::kMine)
            throw Error(message(Code::kFitsMineAtStart, cell.row, cell.col));
        position.set(cell, Position::kSafe);
    });
    return position;
}

}  // namespace

void generate_fitting(const Position& position, Request request, const RunOptions& options,
                      const std::function<void(Board)>& take) {
    if (position.doubts().is_cut()) throw Error(message(Code::kFitsCutPosition));
    if (position.cells().values().empty())
        throw Error(message(Code::kEmptySide, position.rows(), position.cols()));
    request.size = {position.rows(), position.cols(), position.mines()};
    RunTracker tracker(options, is_filtered(request));
    const Position fitted = with_start_clear(position, start_of(request));
    const Limits limits{.time_limit = options.time_limit.value_or(Limits().time_limit),
                        .progress = options.progress};
    Budget counting(limits);
    const LayoutSampler sampler(fitted, counting);
    if (!sampler.has_layouts()) throw Error(explain_contradiction(fitted, false, counting));

    // So many draws miss a layout with a chance of e^-40.
    const ScaledDouble enough = sampler.layouts() * 40.0;
    const Recipe recipe{position.rows(), position.cols()};
    const auto first_that_meets = [&](std::int64_t index, Budget& budget, Tries& tries) {
        std::optional<Filter> filter;
        if (is_filtered(request)) filter.emplace(request, recipe);
        for (Draw draw{static_cast<std::uint64_t>(index)};; ++draw.attempt) {
            RandomState random = first_state(request.seed, draw);
            Board board = sampler.draw(random);
            if (!filter) return board;
            ++tries;
            if (request.no_guess) board.set_start(start_of(request)->cell);
            if (filter->meets_all(board, budget)) return board;
            if (enough < ScaledDouble(static_cast<double>(draw.attempt)))
                throw Error(message(Code::kNoFittingBoard));
            check_budget(budget, 0);
        }
    };
    constexpr std::int64_t kCellsAJob = 1 << 17;
    const std::int64_t a_job =
        is_filtered(request) ? 1 : kCellsAJob / (recipe.rows * recipe.cols + 64);
    make_in_order(options, tracker, a_job, first_that_meets, take);
}

}  // namespace sweepkit
