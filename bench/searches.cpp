// The mean and the worst of searches: each board is timed on its own.
#include <algorithm>
#include <numeric>

#include "contest.h"
#include "support/format.h"
#include "sweepkit/sweepkit.h"

namespace sweepkit::bench {
namespace {

/// `work` returns whether it succeeded.
template <class Work>
std::string row(const std::string& name, const BoardSize& size, int boards, Work work) {
    // The best of three rounds, so that the worst board is not just the one that was interrupted.
    std::vector<double> seconds(boards, 1e9);
    int successes = 0;
    for (int round = 0; round < 3; ++round) {
        successes = 0;
        for (int i = 0; i < boards; ++i)
            seconds[i] =
                std::min(seconds[i], seconds_of([&] { successes += static_cast<int>(work(i)); }));
    }
    return str_format("| {}, {}x{}/{} | {} of {} | {} | {} |\n", name, size.rows, size.cols,
                      size.mines, successes, boards,
                      time_text(std::reduce(seconds.begin(), seconds.end()) / boards),
                      time_text(*std::max_element(seconds.begin(), seconds.end())));
}

}  // namespace

std::string measure_searches() {
    std::string table = "| Work, on one thread | Boards | Mean | Worst |\n|---|--:|--:|--:|\n";
    for (const auto& [size, boards] : {std::pair{BoardSize{16, 30, 99}, 1000},
                                       {{20, 30, 130}, 100},
                                       {{24, 30, 150}, 100},
                                       {{30, 30, 250}, 10}}) {
        table += row("fewest clicks proved", size, boards, [some = size](int i) {
            return fewest_clicks(generate_board({some, 1}, i)).proved;
        });
    }
    const std::vector<Position> positions = mid_game_positions();
    table += row("probabilities in mid-game", {16, 30, 99}, static_cast<int>(positions.size()),
                 [&](int i) { return solve(positions[i]).probabilities.rows() > 0; });
    for (const BoardSize size : {BoardSize{16, 30, 170}, BoardSize{30, 30, 240}}) {
        table += row("no guess by repair", size, 100, [&](int i) {
            const Board board = generate_board(
                {.size = size, .seed = 1, .no_guess = true, .method = Method::kRepair}, i);
            return is_no_guess(board, centre(size));
        });
    }
    return table;
}

}  // namespace sweepkit::bench
