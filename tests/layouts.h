// Every layout of a small board, and what the tests of random boards hold against them.
#pragma once

#include <bit>
#include <cmath>
#include <map>

#include "helpers.h"
#include "measure/reference.h"

namespace sweepkit::test {

inline constexpr BoardSize kExpert{16, 30, 99};

inline Boards generated(const Request& request, const RunOptions& options) {
    Boards boards;
    generate(request, options, [&](Board board) { boards.push_back(std::move(board)); });
    return boards;
}

/// The same on any machine, however slow.
inline Boards boards_of(const Request& request, RunOptions options) {
    options.time_limit = kPatient.time_limit;
    return generated(request, options);
}

inline bool meets(const Board& board, const Request& request) {
    if (board.mines() != request.size.mines) return false;
    if (const auto& start = request.start) {
        const int hint = reference::hints(board)[start->cell];
        if (start->rule == StartRule::kOpening ? hint != 0 : hint == kMineHint) return false;
    }
    const std::int64_t value = reference::bbbv_parts(board).bbbv();
    if (!request.bbbv.contains(value)) return false;
    if (request.efficiency != Percentages{} &&
        !request.efficiency.contains(100.0 * value / zini_8way(board))) {
        return false;
    }
    if (!request.no_guess) return true;
    const std::optional<Difficulty> grade = difficulty_of(board, request.start->cell, kPatient);
    return grade && *grade == request.difficulty.value_or(*grade);
}

/// Those that meet the request, by trying all that there are.
inline Boards all_layouts(const Request& request) {
    const auto [rows, cols, mines] = request.size;
    std::vector<char> is_mine(rows * cols);
    std::fill_n(is_mine.rbegin(), mines, 1);
    Boards layouts;
    do {
        Board board(rows, cols);
        for (int i = 0; i < rows * cols; ++i) board.set_mine({i / cols, i % cols}, is_mine[i] != 0);
        if (meets(board, request)) layouts.push_back(board);
    } while (std::next_permutation(is_mine.begin(), is_mine.end()));
    return layouts;
}

/// A chi-square statistic in standard deviations from what chance gives (Wilson and Hilferty).
inline double deviations(double chi_square, double freedom) {
    const double variance = 2 / (9 * freedom);
    return (std::cbrt(chi_square / freedom) - 1 + variance) / std::sqrt(variance);
}

/// It makes `boards`, or 20 for each layout if that is more.
inline void expect_uniform(const Request& request, std::int64_t boards = 40'000) {
    const auto layout_of = [](const Board& board) {
        std::uint32_t layout = 0;
        for (const std::uint64_t row : board.bits()) layout = layout << board.cols() | row;
        return layout;
    };
    std::map<std::uint32_t, int> seen;
    for (const Board& board : all_layouts(request)) seen[layout_of(board)] = 0;
    const std::int64_t layouts = std::ssize(seen);
    const std::int64_t each = std::max<std::int64_t>(20, boards / layouts);
    generate(request, {.count = each * layouts, .time_limit = kPatient.time_limit},
             [&](const Board& board) { ++seen[layout_of(board)]; });
    ASSERT_EQ(std::ssize(seen), layouts) << "a layout that does not meet the request";
    double chi_square = 0;
    for (const auto& [layout, count] : seen) chi_square += std::pow(count - each, 2) / each;
    EXPECT_LT(std::abs(deviations(chi_square, layouts - 1)), 4)
        << request.size.rows << 'x' << request.size.cols << '/' << request.size.mines;
}

}  // namespace sweepkit::test
