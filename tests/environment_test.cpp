// The environment's quick games, held equal to the engine's.
#include "helpers.h"

namespace sweepkit::test {
namespace {

/// One game of an environment, as the engine plays it.
struct EngineGame {
    explicit EngineGame(const Request& own) : request(own) { begin(); }

    void begin() {
        game = Game(generate_board(request, boards++));
        game.play({Action::kLeft, request.start->cell});
        steps = 0;
    }
    [[nodiscard]] bool is_terminated() const { return steps > 0 && game.is_over(); }

    Request request;
    Game game{Board()};
    std::int64_t boards = 0;
    int steps = 0;
};

TEST(Environments, PlayAsTheEngineDoes) {
    constexpr int kGames = 3;
    constexpr int kMaxSteps = 25;
    Random random(36);
    int wins = 0;
    for (const int cols : {1, 2, 5, 9, 30, 31, 32, 33, 63, 64, 65, 128, 130}) {
        const int rows = random.between(2, 7);
        const int cells = rows * cols;
        const Request request{{rows, cols, random.between(0, cells / 5)},
                              static_cast<std::uint64_t>(cols),
                              Start{{random.between(0, rows - 1), random.between(0, cols - 1)}}};
        Environment environment(request, {.games = kGames, .max_steps = kMaxSteps});
        environment.reset({});
        std::vector<EngineGame> due;
        for (Request own = request; due.size() < kGames; ++own.seed) due.emplace_back(own);

        std::vector<std::int8_t> views(std::size_t{kGames} * cells);
        std::array<std::int8_t, kGames> terminated{};
        std::array<double, kGames> rewards{};
        for (int step = 0; step < 120; ++step) {
            std::vector<std::int64_t> actions;
            for (EngineGame& some : due) {
                // Most mines are avoided, so that games get far.
                Cell cell;
                do {
                    cell = {random.between(0, rows - 1), random.between(0, cols - 1)};
                } while (some.game.board().is_mine(cell) && random.between(0, 3) > 0);
                actions.push_back(cell.row * cols + cell.col);
                if (some.is_terminated() || some.steps++ == kMaxSteps) {
                    some.begin();
                } else {
                    some.game.play({Action::kLeft, cell});
                }
            }
            environment.step(actions,
                             {.observations = views, .rewards = rewards, .terminated = terminated});
            for (std::size_t i = 0; i < kGames; ++i) {
                const Position seen(due[i].game);
                ASSERT_TRUE(std::equal(seen.cells().values().begin(), seen.cells().values().end(),
                                       &views[i * cells]))
                    << rows << 'x' << cols << ", step " << step;
                ASSERT_EQ(terminated.at(i) != 0, due[i].is_terminated());
                const bool won = due[i].is_terminated() && due[i].game.status() == GameStatus::kWon;
                ASSERT_EQ(rewards.at(i), won ? 1 : 0);
                wins += static_cast<int>(won);
            }
        }
    }
    EXPECT_GT(wins, 50);
}

TEST(Environments, NeedAResetAfterACancelledSearch) {
    Environment environment({.size = level_size("expert"), .no_guess = true}, {.games = 64});
    environment.reset({});
    EXPECT_THROW(environment.reset({}, {}, [](const Progress&) { return false; }), Cancelled);
    EXPECT_THAT(error_of([&] { environment.observe({}); }), HasSubstr("must be reset"));
}

}  // namespace
}  // namespace sweepkit::test
