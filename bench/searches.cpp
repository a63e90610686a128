// The mean and the worst of searches: each board is timed on its own.
#include <algorithm>
#include <numeric>

#include "../tests/replay_files.h"
#include "contest.h"
#include "support/format.h"
#include "sweepkit/sweepkit.h"

namespace sweepkit::bench {
namespace {

constexpr BoardSize kExpert{16, 30, 99};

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

/// The positions of evil boards in which it takes more than a pair to go on.
std::string hard_hints() {
    const Request request{
        .size = kExpert, .seed = 1, .no_guess = true, .difficulty = Difficulty::kEvil};
    const SolveOptions next{.explain = Explain::kNext};
    std::vector<Position> positions;
    for (int i = 0; i < 100; ++i) {
        Game game(generate_board(request, i));
        game.play({Action::kLeft, centre(kExpert)});
        while (!game.is_over()) {
            const Solution solution = solve(Position(game), next);
            if (solution.steps.back().rule >= Rule::kGroup) positions.push_back(solution.position);
            for (const Cell cell : solution.steps.back().safe) game.play({Action::kLeft, cell});
        }
    }
    return row("a hint that needs a group or the count", kExpert,
               static_cast<int>(positions.size()),
               [&](int i) { return !solve(positions[i], next).steps.empty(); });
}

std::string graded_boards() {
    std::string rows;
    for (const Difficulty grade : kDifficulties) {
        const Request request{.size = kExpert, .seed = 1, .no_guess = true, .difficulty = grade};
        rows += row(str_format("a uniform {} board", name_of(grade)), kExpert, 200, [&](int i) {
            bool is_right = false;
            generate(request, {.first = i, .threads = 1}, [&](const Board& board) {
                is_right = difficulty_of(board, centre(kExpert)) == grade;
            });
            return is_right;
        });
    }
    return rows;
}

std::string fitting_boards(const std::vector<Position>& positions) {
    constexpr int kPositions = 100;
    return row("1,000 boards that fit a mid-game position", kExpert, kPositions, [&](int i) {
        int fitting = 0;
        generate_fitting(positions[i], {.seed = 1}, {.count = 1000, .threads = 1},
                         [&](const Board& board) {
                             fitting += static_cast<int>(board.mines() == kExpert.mines);
                         });
        return fitting == 1000;
    });
}

/// The player opens a safe cell where it sees one, and else guesses. Each click is timed on a copy
/// of the game, and the time includes that copy.
std::string fair_clicks(const BoardSize& size, std::size_t clicks) {
    std::vector<std::pair<Game, Move>> moments;
    std::mt19937_64 random(1);
    for (int number = 0; moments.size() < clicks; ++number) {
        Game game(generate_board({size, 1, Start{centre(size), StartRule::kOpening}}, number));
        game.set_guess_rule(guess_rule("kaboom", 1));
        game.play({Action::kLeft, centre(size)});
        while (!game.is_over() && moments.size() < clicks) {
            const Solution solution = solve(Position(game));
            Move move{Action::kLeft, solution.safe.empty()
                                         ? Cell()
                                         : solution.safe[random() % solution.safe.size()]};
            while (solution.probabilities[move.cell].value_or(1) == 1)
                move.cell = {static_cast<std::int64_t>(random() % size.rows),
                             static_cast<std::int64_t>(random() % size.cols)};
            if (random() % 8 == 0 || solution.safe.empty()) moments.emplace_back(game, move);
            game.play(move);
        }
    }
    return row("a click under kaboom", size, static_cast<int>(clicks), [&](int i) {
        return Game(moments[i].first).play(moments[i].second).effect == Effect::kOpened;
    });
}

std::string puzzles() {
    std::string rows;
    for (const BoardSize size : {BoardSize{10, 10, 20}, BoardSize{20, 20, 80}}) {
        for (const Difficulty grade : {Difficulty::kMedium, Difficulty::kHard, Difficulty::kEvil}) {
            rows += row(str_format("a puzzle, {}", name_of(grade)), size, 50, [&](int i) {
                bool is_unique = false;
                make_puzzles(
                    {size, 1, grade}, {.first = i, .threads = 1},
                    [&](const Puzzle& puzzle) { is_unique = puzzle.solution.is_unique(); });
                return is_unique;
            });
        }
    }
    return rows;
}

std::string reviews() {
    constexpr int kGames = 100;
    std::vector<Replay> games(kGames);
    for (int i = 0; i < kGames; ++i)
        games[i] = test::simulated_game(generate_board({kExpert, 1}, i), i);
    return row("a review with its story", kExpert, kGames,
               [&](int i) {
                   const Review game = review(games[i]);
                   return game.verdict == GameVerdict::kWon && !story_of(game).empty();
               }) +
           row("the reason of every click, for the coach", kExpert, kGames,
               [&](int i) { return reasons_by_click(games[i]).back().think_s.has_value(); }) +
           row("the price of every click", kExpert, kGames,
               [&](int i) { return prices_by_click(games[i]).has_value(); });
}

std::string games() {
    std::string rows;
    for (const PlayEffort effort : {PlayEffort::kQuick, PlayEffort::kBest}) {
        rows += row(str_format("a game won, at the {} effort", name_of(effort)), kExpert, 1000,
                    [&](int i) { return play({kExpert, 1}, {.first = i}, effort).wins() == 1; });
    }
    return rows;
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
    table +=
        row("a hint in mid-game", {16, 30, 99}, static_cast<int>(positions.size()), [&](int i) {
            const Solution solution = solve(positions[i], {.explain = Explain::kNext});
            return solution.steps.empty() == solution.safe.empty();
        });
    table += fitting_boards(positions) + fair_clicks(kExpert, 2000) +
             fair_clicks({100, 100, 2000}, 600) + puzzles();
    table += hard_hints() + graded_boards() + reviews() + games();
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
