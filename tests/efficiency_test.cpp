// The fewest clicks from any moment, the price of each click, and the efficient player.
#include "clicks/reference.h"
#include "helpers.h"
#include "replay_files.h"

namespace sweepkit::test {
namespace {

/// Random clicks that lose nothing. Wrong flags cut openings, and some are taken off again.
Game game_under_way(const Board& board, Random& random, int clicks) {
    Game game(board, random.between(0, 1) == 1);
    for (int i = 0; i < clicks && !game.is_over(); ++i) {
        const Move move{
            random.pick(std::vector{Action::kLeft, Action::kFlag, Action::kFlag, Action::kChord}),
            {random.between(0, board.rows() - 1), random.between(0, board.cols() - 1)}};
        Game after = game;
        after.play(move);
        if (after.status() != GameStatus::kLost) game = after;
    }
    return game;
}

bool wins(Game game, const Plan& plan) {
    for (const Move& move : plan.moves) game.play(move);
    return game.status() == GameStatus::kWon;
}

TEST(ClicksLeft, EqualABreadthFirstSearch) {
    Random random(1);
    for (int trial = 0; trial < 400; ++trial) {
        const std::int64_t rows = random.between(2, 4);
        const Board board = random.board(rows, 14 / rows, random.between(60, 300));
        if (bbbv(board) == 0) continue;
        const Game game = game_under_way(board, random, random.between(1, 14));
        const Plan plan = fewest_clicks(game);
        ASSERT_EQ(plan.clicks(), reference::fewest_clicks(game))
            << grid_text(board) << symbols_of(game.cells());
        ASSERT_TRUE(plan.proved && wins(game, plan))
            << grid_text(board) << symbols_of(game.cells());
    }
}

TEST(ClicksLeft, FallByOneWithEachClickOfThePlan) {
    Random random(2);
    for (int trial = 0; trial < 30; ++trial) {
        Game game = game_under_way(random.board(9, 11, 180), random, random.between(0, 90));
        const Plan plan = fewest_clicks(game);
        std::int64_t left = plan.clicks();
        for (const Move& move : plan.moves) {
            game.play(move);
            ASSERT_EQ(fewest_clicks(game).clicks(), --left) << grid_text(game.board());
        }
        ASSERT_EQ(game.status(), GameStatus::kWon);
    }
}

TEST(ClicksLeft, CountAGivenStart) {
    const Board board = board_of("....*");
    EXPECT_EQ(fewest_clicks_from(board, Cell{0, 0}).clicks(), 1);
    EXPECT_EQ(fewest_clicks_from(board, Cell{0, 3}).clicks(), 2);
    EXPECT_THAT(error_of([&] { (void)fewest_clicks_from(board, Cell{0, 4}); }),
                HasSubstr("is a mine"));
}

TEST(ClicksLeft, AreABoundPastALimit) {
    Random random(3);
    const Game game = game_under_way(generate_board({{60, 60, 800}, 1}), random, 200);
    const Plan plan = fewest_clicks(game, {.time_limit = 0.05});
    EXPECT_FALSE(plan.proved);
    EXPECT_TRUE(wins(game, plan));
}

TEST(Prices, EqualASearchAtEachMoment) {
    for (std::uint32_t seed = 0; seed < 12; ++seed) {
        const Replay replay = simulated_game(generate_board({{10, 13, 24}, seed}), seed);
        const std::vector<ClickPrice> prices = prices_by_click(replay).value();
        Playback playback(replay);
        const std::int64_t fewest = fewest_clicks(replay.board).clicks();
        std::int64_t total = 0;
        for (const ClickPrice& price : prices) {
            ASSERT_TRUE(playback.next_click());
            ASSERT_EQ(price.clicks_left, fewest_clicks(playback.game()).clicks());
            ASSERT_EQ(price.waste.has_value(), price.cost > 0);
            total += price.cost.value();
        }
        EXPECT_EQ(total, playback.game().score().cl() - fewest);
    }
}

TEST(EfficientPlayer, TakesNoNeedlessRiskAndItsReplaysHaveItsClicks) {
    const Request request{{12, 14, 28}, 5};
    const PlayResult to_win = play(request, {.count = 12}, PlayEffort::kQuick);
    std::vector<double> means;
    for (const bool uses_flags : {false, true}) {
        const PlayStyle style{PlayEffort::kQuick, PlayGoal::kEfficiency, uses_flags};
        const PlayResult result = play(request, {.count = 12}, style);
        EXPECT_EQ(result.won, to_win.won);
        EXPECT_EQ(result.guesses, to_win.guesses);
        EXPECT_EQ(result.ioes, play(request, {.count = 12, .threads = 1}, style).ioes);
        std::vector<double> ioes;
        for (std::int64_t i = 0; i < result.games(); ++i) {
            const Replay replay = played_game(request, i, style);
            const Score score = analyse(replay).figures.value().score;
            EXPECT_EQ(guesses_by_click(replay).back().needless, 0);
            EXPECT_TRUE(uses_flags || score.cl() == score.left);
            if (result.won[i])
                ioes.push_back(static_cast<double>(score.bbbv) / static_cast<double>(score.cl()));
        }
        EXPECT_EQ(ioes, result.ioes);
        means.push_back(result.ioe().value().mean);
    }
    EXPECT_THAT(means, testing::ElementsAre(testing::AllOf(testing::Gt(0.8), testing::Le(1)),
                                            testing::Gt(1)));
}

}  // namespace
}  // namespace sweepkit::test
