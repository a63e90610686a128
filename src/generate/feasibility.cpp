#include "generate/feasibility.h"

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include "board/bits.h"
#include "generate/filter.h"
#include "generate/request_text.h"
#include "support/format.h"
#include "sweepkit/clicks/clicks.h"
#include "sweepkit/measure/measure.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {
namespace {

[[noreturn]] void refuse(const Request& request, const std::string& reason) {
    throw Error(str_format("there is no board of {}: {}", request_text(request), reason));
}

bool has_few_layouts(const Request& request, const Recipe& recipe) {
    const std::int64_t most = has_slow_conditions(request)
                                  ? (1 << 22) / (recipe.rows * recipe.cols + 64)
                                  : (1 << 25) / (recipe.rows * pieces_for(recipe.cols) + 8);
    std::int64_t layouts = 1;
    for (std::int64_t i = 0; i < recipe.marks && layouts <= most; ++i) {
        layouts = layouts * (recipe.free_count - i) / (i + 1);
    }
    return layouts <= most;
}

/// Moves to the next rising list of numbers below `end`, if there is one.
bool next_choice(std::vector<std::int64_t>& chosen, std::int64_t end) {
    for (auto place = chosen.end(); place != chosen.begin();) {
        --place;
        if (*place + (chosen.end() - place) < end) {
            std::iota(place, chosen.end(), *place + 1);
            return true;
        }
    }
    return false;
}

void check_efficiency_bounds(const Request& request) {
    const auto [least, most] = request.efficiency;
    if (request.efficiency == Percentages{}) return;
    check_cell_limit(request.size.rows, request.size.cols, kMaxClickCells, "ZiNi");
    if (!(least <= most)) refuse(request, "the range is empty");
    if (most < 100)
        refuse(request, "ZiNi is never more than the 3BV, so efficiency is at least 100%");
    if (least > 800) refuse(request, "no click clears more than 8 of the 3BV");
}

void check_no_guess_bounds(const Request& request, const Recipe& recipe) {
    if (!request.no_guess) {
        if (request.method != Method::kReject)
            throw Error("repair is a method for no-guess boards only");
        return;
    }
    check_cell_limit(recipe.rows, recipe.cols, kMaxSolveCells, "no-guess boards");
    if (std::min(recipe.rows, recipe.cols) == 2 && request.size.mines % 2 != 0 &&
        start_of(request)->rule == StartRule::kOpening) {
        refuse(request,
               "on a board two cells wide, an odd number of mines leaves one beside a safe cell, "
               "and no hint can tell which is which");
    }
}

void check_bbbv_bounds(const Request& request, const Recipe& recipe) {
    const auto [rows, cols, mines] = request.size;
    const auto [least, most] = request.bbbv;
    const std::int64_t safe = rows * cols - mines;
    if (least > most) refuse(request, "the range is empty");
    if (least > safe) {
        refuse(request, str_format("it has {}, and none takes more than a click",
                                   count_of(safe, "safe cell")));
    }
    // A mine has 8 neighbours, and the 16 cells round those lie in at most 8 openings.
    if (least > 1 + 15 * mines) {
        refuse(request,
               str_format("a mine adds at most 8 lone numbers and 7 openings, so the 3BV is "
                          "at most {}",
                          1 + 15 * mines));
    }

    const std::int64_t smallest_opening =
        std::min<std::int64_t>(rows, 2) * std::min<std::int64_t>(cols, 2);
    const bool has_zero = mines < ((rows + 2) / 3) * ((cols + 2) / 3);
    const std::int64_t opened =
        std::max(recipe.kept_clear.rows * recipe.kept_clear.cols, has_zero ? smallest_opening : 0);
    if (opened > 1 && least > safe - opened + 1) {
        refuse(request,
               str_format("one click opens at least {} of its {} safe cells, so the 3BV is "
                          "at most {}",
                          opened, safe, safe - opened + 1));
    }
    if (safe < smallest_opening && most < safe) {
        refuse(request, str_format("it has no room for an opening, so the 3BV is {}", safe));
    }
    if (most < std::min<std::int64_t>(safe, 1)) refuse(request, "a safe cell takes a click");
}

}  // namespace

void check_bounds(const Request& request, const Recipe& recipe) {
    check_bbbv_bounds(request, recipe);
    check_efficiency_bounds(request);
    check_no_guess_bounds(request, recipe);
}

void check_every_layout(const Request& request, const Recipe& recipe) {
    if (!has_few_layouts(request, recipe)) return;
    const Limits limits{.time_limit = std::numeric_limits<double>::infinity()};
    Budget budget(limits);
    Filter filter(request, recipe);
    Board board(recipe.rows, recipe.cols);
    std::vector<Cell> free;
    for (std::int64_t row = 0; row < recipe.rows; ++row) {
        for (std::int64_t col = 0; col < recipe.cols; ++col) {
            if (recipe.kept_clear.contains({row, col})) continue;
            board.set_mine({row, col}, recipe.marks_are_safe);
            if (recipe.marks > 0) free.push_back({row, col});
        }
    }

    std::vector<std::int64_t> chosen(recipe.marks);
    std::iota(chosen.begin(), chosen.end(), 0);
    Range seen{recipe.rows * recipe.cols, 0};
    std::int64_t layouts = 0;
    bool in_range = false;
    do {
        for (const std::int64_t i : chosen) board.set_mine(free[i], !recipe.marks_are_safe);
        const std::int64_t value = bbbv(board, 1);
        in_range |= request.bbbv.contains(value);
        if (request.bbbv.contains(value) && filter.meets_slow_conditions(board, budget)) return;
        for (const std::int64_t i : chosen) board.set_mine(free[i], recipe.marks_are_safe);
        seen = {std::min(seen.least, value), std::max(seen.most, value)};
        ++layouts;
    } while (next_choice(chosen, recipe.free_count));

    if (in_range) refuse(request, str_format("none of its {} is one", count_of(layouts, "layout")));
    const bool in_a_gap = seen.least < request.bbbv.least && seen.most > request.bbbv.most;
    refuse(request, str_format("over all {} the 3BV is {}{}", count_of(layouts, "layout"),
                               range_text(seen), in_a_gap ? ", but never that" : ""));
}

}  // namespace sweepkit
