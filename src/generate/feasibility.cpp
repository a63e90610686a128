#include "generate/feasibility.h"

#include <algorithm>
#include <optional>

#include "board/bits.h"
#include "generate/every_layout.h"
#include "generate/filter.h"
#include "generate/request_text.h"
#include "generate/walk.h"
#include "solve/patterns.h"
#include "support/message.h"
#include "sweepkit/clicks/clicks.h"
#include "sweepkit/measure/measure.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {
namespace {

[[noreturn]] void refuse(const Request& request, const Message& reason) {
    throw Error(message(Code::kNoSuchBoard, request_parts(request), reason));
}

void check_efficiency_bounds(const Request& request) {
    const auto [least, most] = request.efficiency;
    if (request.efficiency == Percentages{}) return;
    check_cell_limit(request.size.rows, request.size.cols, kMaxClickCells, Code::kZini);
    if (!(least <= most)) refuse(request, message(Code::kEmptyRange));
    if (most < 100) refuse(request, message(Code::kEfficiencyTooLow));
    if (least > 800) refuse(request, message(Code::kEfficiencyTooHigh));
}

void check_no_guess_bounds(const Request& request, const Recipe& recipe) {
    if (!request.no_guess) {
        if (request.method == Method::kRepair) throw Error(message(Code::kRepairWithoutNoGuess));
        if (request.difficulty) throw Error(message(Code::kDifficultyWithoutNoGuess));
        if (request.pattern) throw Error(message(Code::kPatternWithoutNoGuess));
        return;
    }
    if (request.pattern && request.difficulty) {
        const Difficulty least = row_of(*request.pattern).least_grade;
        if (*request.difficulty < least)
            refuse(request, message(Code::kPatternIsHarder, name_of(least)));
    }
    check_cell_limit(recipe.rows, recipe.cols, kMaxSolveCells, Code::kNoGuessBoards);
    if (std::min(recipe.rows, recipe.cols) == 2 && request.size.mines % 2 != 0 &&
        start_of(request)->rule == StartRule::kOpening) {
        refuse(request, message(Code::kOddMinesTwoWide));
    }
}

void check_bbbv_bounds(const Request& request, const Recipe& recipe) {
    const auto [rows, cols, mines] = request.size;
    const auto [least, most] = request.bbbv;
    const std::int64_t safe = rows * cols - mines;
    if (least > most) refuse(request, message(Code::kEmptyRange));
    if (least > safe) {
        refuse(request, message(Code::kTooFewSafeCells, safe));
    }
    // A mine has 8 neighbours, and the 16 cells round those lie in at most 8 openings.
    if (least > 1 + 15 * mines) {
        refuse(request, message(Code::kTooFewMines, 1 + 15 * mines));
    }

    const std::int64_t smallest_opening =
        std::min<std::int64_t>(rows, 2) * std::min<std::int64_t>(cols, 2);
    const bool has_zero = mines < ((rows + 2) / 3) * ((cols + 2) / 3);
    const std::int64_t opened =
        std::max(recipe.kept_clear.rows * recipe.kept_clear.cols, has_zero ? smallest_opening : 0);
    if (opened > 1 && least > safe - opened + 1) {
        refuse(request, message(Code::kOpeningTooLarge, opened, safe, safe - opened + 1));
    }
    if (safe < smallest_opening && most < safe) {
        refuse(request, message(Code::kNoRoomForOpening, safe));
    }
    if (most < std::min<std::int64_t>(safe, 1)) refuse(request, message(Code::kBbbvTooLow));
}

}  // namespace

void check_bounds(const Request& request, const Recipe& recipe) {
    check_bbbv_bounds(request, recipe);
    check_efficiency_bounds(request);
    check_no_guess_bounds(request, recipe);
    if (request.method == Method::kWalk && is_filtered(request))
        check_cell_limit(recipe.rows, recipe.cols, kMaxWalkCells, Code::kAWalk);
}

void check_every_layout(const Request& request, const Recipe& recipe) {
    const std::optional<std::int64_t> count =
        layout_count(recipe, has_slow_conditions(request)
                                 ? (1 << 22) / (recipe.rows * recipe.cols + 64)
                                 : (1 << 25) / (recipe.rows * pieces_for(recipe.cols) + 8));
    if (!count) return;
    const std::int64_t layouts = *count;
    const Limits limits{.time_limit = std::numeric_limits<double>::infinity()};
    Budget budget(limits);
    Filter filter(request, recipe);
    Range seen{recipe.rows * recipe.cols, 0};
    bool in_range = false;
    bool met = false;
    for_each_layout(LayoutList(recipe), 0, layouts, [&](const Board& board) {
        const std::int64_t value = bbbv(board, 1);
        seen = {std::min(seen.least, value), std::max(seen.most, value)};
        in_range |= request.bbbv.contains(value);
        met = request.bbbv.contains(value) && filter.meets_slow_conditions(board, budget);
        return !met;
    });
    if (met) return;

    if (in_range) refuse(request, message(Code::kNoLayoutPasses, layouts));
    const bool in_a_gap = seen.least < request.bbbv.least && seen.most > request.bbbv.most;
    refuse(request, in_a_gap ? message(Code::kBbbvBetweenLayouts, layouts, range_value(seen))
                             : message(Code::kBbbvOutsideLayouts, layouts, range_value(seen)));
}

}  // namespace sweepkit
