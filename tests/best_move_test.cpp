// The best move, and the player that makes it.
#include <sstream>

#include "helpers.h"
#include "play/auto_game.h"
#include "simd/kernels.h"
#include "solve/best/best_move.h"
#include "solve/best/player.h"
#include "solve/best/pockets.h"
#include "solve/reference.h"

namespace sweepkit::test {
namespace {

BestMove best_in(const Position& position) {
    return solve(position, {.limits = kPatient, .best = PlayEffort::kBest}).best.value();
}

/// With up to ten covered cells. Most have no safe cell, as those are what a player gets to.
Position small_ending(Random& random) {
    while (true) {
        const Board board =
            random.board(random.between(1, 5), random.between(2, 6), random.between(150, 400));
        const Position position = partly_open(board, random.between(0, 70), random);
        const auto cells = position.cells().values();
        const auto covered = std::count(cells.begin(), cells.end(), Position::kCovered);
        if (covered <= 10 && covered > board.mines() &&
            (solve(position).safe.empty() || random.between(0, 9) == 0))
            return position;
    }
}

void expect_as_plain_search(const Position& position) {
    SCOPED_TRACE(write_position(position) + std::to_string(position.mines()));
    const Solution solution = solve(position);
    const BestMove move = best_in(position);
    reference::Ending ending(position);
    CellMap<double> chances(Board(position.rows(), position.cols()));
    std::vector<double> of_guesses;
    std::vector<Cell> dead;
    double most = 0;
    for (std::size_t i = 0; i < ending.covered().size(); ++i) {
        const Cell cell = ending.covered()[i];
        most = std::max(most, chances[cell] = ending.chance_after(i));
        if (solution.probabilities[cell] == 0.0 || solution.probabilities[cell] == 1.0) continue;
        of_guesses.push_back(chances[cell]);
        if (ending.hint_count(i) == 1) dead.push_back(cell);
    }
    ASSERT_TRUE(move.exact);
    EXPECT_EQ(move.win_probability, most);
    EXPECT_EQ(chances[move.cell.value()], most);
    EXPECT_EQ(move.dead, dead);
    for (const std::vector<Cell>& cells : move.fifty_fifties) {
        EXPECT_LE(most, 0.5);
        for (const Cell cell : cells) EXPECT_NEAR(*solution.probabilities[cell], 0.5, 1e-12);
    }
    if (!solution.safe.empty()) return;
    std::sort(of_guesses.rbegin(), of_guesses.rend());
    ASSERT_EQ(move.runners_up.size(), std::min<std::size_t>(3, of_guesses.size() - 1));
    for (std::size_t i = 0; i < move.runners_up.size(); ++i) {
        const RunnerUp& other = move.runners_up[i];
        EXPECT_EQ(other.win_probability, of_guesses[i + 1]);
        EXPECT_EQ(other.win_probability, chances[other.cell]);
        EXPECT_EQ(rate_guess(position, other.cell, false, kPatient).win_probability_lost,
                  most - chances[other.cell]);
    }
}

TEST(BestMove, EqualsAPlainSearch) {
    Random random(18);
    for (int i = 0; i < 400; ++i) expect_as_plain_search(small_ending(random));
    // The middle cell may show an 8.
    for (const int mines : {7, 8}) expect_as_plain_search(Position(3, 3, mines));
}

TEST(BestMove, KnownEndgamesAreExact) {
    const std::string path = SWEEPKIT_TEST_DATA "/endgames/endgames.tsv";
    if (!std::filesystem::exists(path)) GTEST_SKIP() << "no " << path;
    std::istringstream table(read_file(path));
    table.ignore(1000, '\n');
    int rows = 0;
    for (std::string size, mines, grid, win, best, rest;
         table >> size >> size >> mines >> grid >> win >> best >> rest; ++rows) {
        const BestMove move = best_in(position_of(grid, std::stoi(mines)));
        EXPECT_TRUE(move.exact) << grid;
        EXPECT_EQ(move.win_probability, std::stod(win) / std::stod(win.substr(win.find('/') + 1)));
        EXPECT_THAT(
            best, HasSubstr(std::to_string(move.cell->row) + ',' + std::to_string(move.cell->col)));
    }
    EXPECT_GE(rows, 20);
}

TEST(BestMove, SaysWhyItIsNotTheSafest) {
    EXPECT_EQ(best_in(position_of("?1?1????", 2)).reason.code, "best-is-safest");
    const BestMove riskier = best_in(position_of("01??1/12?2?/??232/?????", 5));
    EXPECT_EQ(riskier.reason.code, "best-is-not-safest");
    EXPECT_THAT(riskier.text, StartsWith("(3,0) has a risk of 33.3%, where "));
}

TEST(BestMove, TakesAFiftyFiftyFirst) {
    Position position(16, 30, 99);
    for (const Cell cell : {Cell{2, 0}, {2, 1}, {2, 2}}) position.set(cell, Position::kMine);
    position.set({0, 1}, 1);
    position.set({1, 1}, 4);
    position.set({0, 2}, 0);
    position.set({1, 2}, 2);
    position.set({0, 3}, 1);
    position.set({1, 3}, 3);
    position.set({2, 3}, 3);
    const BestMove move = best_in(position);
    const std::vector<Cell> pair{{0, 0}, {1, 0}};
    EXPECT_THAT(move.fifty_fifties, testing::Contains(pair));
    EXPECT_EQ(move.reason.code, "best-is-due-anyway");
    EXPECT_FALSE(move.exact);
    EXPECT_LT(move.win_probability.value(), 0.5);
}

TEST(BestMove, GivesNoEstimateBeyondWhatItHasSeen) {
    EXPECT_THAT(best_in(Position(16, 30, 99)).win_probability.value(),
                testing::DoubleNear(0.41 * 381 / 480, 0.04));
    for (const Position& position : {Position(40, 40, 300), Position(16, 30, 170)}) {
        const BestMove move = best_in(position);
        EXPECT_TRUE(move.cell && !move.exact && !move.win_probability);
        EXPECT_FALSE(move.runners_up.at(0).win_probability);
    }
}

TEST(BestMove, OfAWonGameIsNoneAndNeedsTheCount) {
    for (const Position& position : {position_of("1?", 1), Position()}) {
        const BestMove move = best_in(position);
        EXPECT_TRUE(!move.cell && move.exact && move.win_probability == 1.0);
    }
    Position uncounted = position_of("1??", 1);
    uncounted.set_mines(std::nullopt);
    EXPECT_THAT(error_of([&] { best_in(uncounted); }), HasSubstr("needs the number of mines"));
}

/// A click is followed from the position before it, which must come to what a fresh solution does.
TEST(BestMove, FollowingAClickEqualsSolvingAfresh) {
    Random random(5);
    Budget budget(kPatient);
    for (int i = 0; i < 300; ++i) {
        Position position = small_ending(random);
        const SolverGrid grid(position.rows(), position.cols());
        SolvedPosition before(grid);
        SolvedPosition after(grid);
        before.begin(position, false, budget);
        if (before.unknown().empty()) continue;
        const int cell = random.pick(before.unknown());
        for (const int hint : hints_by_chance(before, cell)) {
            position.set(grid.cell(cell), hint);
            const reference::Layouts layouts = reference::layouts_of(position, false);
            ASSERT_EQ(after.follow(before, cell, hint, budget), layouts.count > 0);
            if (layouts.count == 0) continue;
            const auto count = static_cast<double>(layouts.count);
            EXPECT_NEAR(after.odds().layouts / ScaledDouble(count), 1, 1e-12);
            for (const int other : before.unknown())
                EXPECT_NEAR(after.risk(other), layouts.with_mine[grid.cell(other)] / count, 1e-6);
        }
    }
}

TEST(BestMove, AMatrixProductEqualsItsPlainSumsToTheLastBit) {
    Random random(2);
    const auto floats = [&](std::size_t count) {
        std::vector<float> values(count);
        for (float& value : values) value = static_cast<float>(random.between(-999, 999)) / 307;
        return values;
    };
    for (int round = 0; round < 60; ++round) {
        const std::size_t rows = random.between(0, 13);
        const std::size_t depth = random.between(0, 70);
        const std::size_t cols = MatrixProduct::kBlock * random.between(1, 3);
        const std::vector left = floats(rows * depth);
        const std::vector right = floats(depth * cols);
        const MatrixProduct product{left.data(), right.data(), rows, depth, cols};
        std::vector fast = floats(rows * cols);
        std::vector plain = fast;
        kernels().add_product(product, fast.data());
        reference::add_product(product, plain.data());
        ASSERT_EQ(fast, plain) << "round " << round;
    }
}

TEST(BestMove, PocketsAreTheSmallPatchesThatTouchNoOthers) {
    Position position(3, 22, 12);
    for (int row = 0; row < 3; ++row) position.set({row, 2}, row == 1 ? 3 : 2);
    const SolverGrid grid(3, 22);
    const Limits limits;
    Budget budget(limits);
    SolvedPosition solved(grid);
    solved.begin(position, false, budget);
    Pockets pockets(grid);
    pockets.find(solved);
    ASSERT_EQ(pockets.list().size(), 1);
    EXPECT_EQ(pockets.list()[0].cells, 6);
    EXPECT_EQ(pockets.list()[0].untouched, 3);
    EXPECT_EQ(pockets.at(grid.index_of({2, 0})), pockets.list().data());
    EXPECT_EQ(pockets.at(grid.index_of({0, 3})), nullptr);
}

TEST(Play, DoesWhatSolveSaysOnTheBoardsOfGenerate) {
    const Request request{{12, 14, 33}, 4};
    for (const PlayEffort effort : {PlayEffort::kQuick, PlayEffort::kBest}) {
        const PlayResult result = play(request, {.first = 5, .count = 20, .threads = 2}, effort);
        std::int64_t guesses = 0;
        for (int i = 0; i < 20; ++i) {
            const Replay replay = played_game(request, 5 + i, effort, kPatient);
            EXPECT_EQ(replay.board, generate_board({request.size, 4, Start{{0, 0}}}, 5 + i));
            const Review game = review(replay, {kPatient});
            EXPECT_EQ(game.figures.won, result.won.at(i));
            guesses += std::ssize(game.guesses);
            if (effort == PlayEffort::kQuick) continue;
            for (const Guess& guess : game.guesses) {
                EXPECT_FALSE(guess.was_poor());
                EXPECT_EQ(guess.win_probability_lost.value_or(0), 0);
            }
        }
        EXPECT_EQ(result.guesses, guesses);
        EXPECT_GT(result.wins(), 0);
        EXPECT_LT(result.wins(), 20);
    }
}

TEST(Play, PartsAddUpOnAnyThreads) {
    const Request request{{9, 9, 16}, 7};
    const PlayResult whole = play(request, {.count = 90, .threads = 1});
    PlayResult parts = play(request, {.count = 37, .threads = 3});
    const PlayResult rest = play(request, {.first = 37, .count = 53, .threads = 2});
    parts.won.insert(parts.won.end(), rest.won.begin(), rest.won.end());
    EXPECT_EQ(parts.won, whole.won);
    EXPECT_EQ(parts.guesses + rest.guesses, whole.guesses);
}

TEST(Play, LayoutsWithOneViewGetOneMove) {
    const Request request{{5, 5, 5}, 1, Start{{0, 0}}};
    const SolverGrid grid(5, 5);
    Budget budget(kPatient);
    AutoGame game(5, 5, {0, 0});
    Player player(grid, search_limits(PlayEffort::kQuick));
    std::map<std::string, int> moves;
    int repeats = 0;
    generate(request, {.count = 300}, [&](const Board& board) {
        for (GameStatus status = game.begin(board, budget); status == GameStatus::kPlaying;) {
            player.look_at(game.view(), false, budget);
            const int move = player.choose(budget).cells.front().cell;
            const auto [seen, is_new] = moves.emplace(write_position(game.view()), move);
            EXPECT_EQ(seen->second, move) << seen->first;
            repeats += is_new ? 0 : 1;
            status = game.guess(grid.cell(move), budget);
        }
    });
    EXPECT_GT(repeats, 200);
}

TEST(Play, StopsWithoutAGap) {
    const Request request{{9, 9, 12}, 2};
    const PlayResult cut = play(
        request,
        {.count = INT64_MAX, .progress = [](const Progress& so_far) { return so_far.found < 50; }},
        PlayEffort::kQuick);
    EXPECT_TRUE(cut.partial);
    EXPECT_GE(cut.games(), 50);
    EXPECT_EQ(cut.won, play(request, {.count = cut.games()}, PlayEffort::kQuick).won);
    EXPECT_EQ(play({.size = {9, 9, 12}, .no_guess = true}, {.count = 9}).wins(), 9);
    EXPECT_THAT(error_of([] { (void)play({{300, 300, 9}}, {}); }), HasSubstr("65536"));
}

TEST(Play, TheIntervalIsWilsons) {
    const WinRate rate = win_rate(81, 263).value();
    EXPECT_NEAR(rate.low, 0.2553, 1e-4);
    EXPECT_NEAR(rate.high, 0.3662, 1e-4);
    EXPECT_EQ(win_rate(0, 20)->low, 0);
    EXPECT_EQ(win_rate(20, 20)->high, 1);
    EXPECT_FALSE(win_rate(0, 0));
}

}  // namespace
}  // namespace sweepkit::test
