// The ZiNi family, and the fewest clicks.
#include <nlohmann/json.hpp>

#include "clicks/reference.h"
#include "clicks/zini.h"
#include "helpers.h"
#include "replay_files.h"

namespace sweepkit::test {
namespace {

using Family = std::array<std::int64_t, 3>;

Family family_of(const Board& board) {
    return {zini(board), human_zini(board), zini_8way(board)};
}

TEST(OnlineZini, IsThatOfThePlainPlayers) {
    Random random(1);
    for (int trial = 0; trial < 150; ++trial) {
        const Board board = random.board(random.between(1, 9), random.between(1, 12));
        const std::int64_t human = reference::online_zini(board, true);
        ASSERT_EQ(online_human_zini(board), human) << grid_text(board);
        ASSERT_EQ(online_zini(board), std::min(human, reference::online_zini(board, false)))
            << grid_text(board);
    }
    EXPECT_EQ(online_zini(board_of("..**../.**.../.*..*./......")), 11);
    EXPECT_EQ(online_human_zini(board_of("..**../.**.../.*..*./......")), 13);
}

TEST(Zini, KnownBoards) {
    EXPECT_EQ(family_of(board_of("......*/......./..*..../....**./*......")), (Family{7, 8, 7}));
    EXPECT_EQ(family_of(board_of("..**../.**.../.*..*./......")), (Family{11, 13, 11}));
    EXPECT_EQ(family_of(board_of(".*......*/*...*..../.*......./.........")), (Family{9, 7, 7}));
    EXPECT_EQ(family_of(board_of("**")), (Family{0, 0, 0}));
    EXPECT_EQ(family_of(Board(0, 9)), (Family{0, 0, 0}));
    EXPECT_EQ(family_of(Board(256, 256)), (Family{1, 1, 1}));
    EXPECT_THAT(error_of([] { (void)zini(Board(256, 257)); }), HasSubstr("limit of 65536 cells"));
}

TEST(Zini, EqualsThePlainPlayer) {
    Random random(1);
    for (int i = 0; i < 250; ++i) {
        const Board board =
            random.board(random.between(1, 12), random.between(1, 14), random.between(0, 450));
        ASSERT_EQ(human_zini(board), reference::zini(board, true)) << testing::PrintToString(board);
        ASSERT_EQ(zini(board), reference::zini(board, false)) << testing::PrintToString(board);
        std::int64_t least = INT64_MAX;
        for (const Board& turned : symmetries(board)) least = std::min(least, zini(turned));
        ASSERT_EQ(zini_8way(board), least) << testing::PrintToString(board);
    }
}

// Past 32 rows or 31 columns, or 63 openings, another player takes over from the kernel's.
TEST(Zini, IsTheSameOnBothSidesOfTheKernelsLimits) {
    Random random(4);
    Boards boards{board_where(
        32, 31, [](Cell cell) { return cell.row % 2 == 0 && (cell.row + cell.col) % 4 == 2; })};
    ASSERT_GT(bbbv_parts(boards[0]).openings, 63);
    for (int i = 0; i < 150; ++i)
        boards.push_back(
            random.board(random.pick(std::vector{1, 7, 16, 31, 32}), random.between(27, 31)));
    for (const Board& board : boards) {
        const Zinis together = zinis(board, Zinis::kHuman | Zinis::kEightWay);
        const Family family{together.plain, together.human, together.eight_way};
        ASSERT_EQ(family_of(board), family) << testing::PrintToString(board);
        const Zinis singly = zinis_of_any_size(board, Zinis::kHuman | Zinis::kEightWay);
        ASSERT_EQ((Family{singly.plain, singly.human, singly.eight_way}), family)
            << testing::PrintToString(board);
    }
    for (const Board& board :
         {random.board(33, 5, 206), random.board(5, 32, 206), random.board(16, 30, 206)}) {
        EXPECT_EQ(zini(board), reference::zini(board, false));
        EXPECT_EQ(human_zini(board), reference::zini(board, true));
    }
}

TEST(Sweep, EqualsBruteForce) {
    Random random(2);
    for (int i = 0; i < 600; ++i) {
        const int rows = random.between(1, 5);
        const Board board = random.board(rows, random.between(10, i % 8 == 0 ? 21 : 16) / rows,
                                         random.between(50, 300));
        const Plan plan = fewest_clicks(board);
        expect_clears(plan);
        ASSERT_TRUE(plan.proved);
        ASSERT_EQ(plan.clicks(), reference::fewest_clicks(board)) << testing::PrintToString(board);
    }
}

// Each turn of a board is reduced, ordered and pruned differently.
TEST(Sweep, IsTheSameForEveryTurnOfABoard) {
    Random random(3);
    for (int i = 0; i < 40; ++i) {
        const Board board = i == 0 ? generate_board({{24, 24, 150}, 1})
                                   : random.board(random.between(3, 16), random.between(8, 24),
                                                  random.between(40, 350));
        std::int64_t fewest = -1;
        for (const Board& turned : symmetries(board)) {
            const Plan plan = fewest_clicks(turned, kPatient);
            expect_clears(plan);
            ASSERT_TRUE(plan.proved);
            ASSERT_TRUE(fewest < 0 || plan.clicks() == fewest) << testing::PrintToString(board);
            fewest = plan.clicks();
        }
        EXPECT_LE(fewest, std::min(zini_8way(board), human_zini(board)));
    }
}

TEST(Clicks, KnownBoards) {
    EXPECT_EQ(fewest_clicks(board_of("....../....*./*.*.../......")).clicks(), 8);
    EXPECT_EQ(fewest_clicks(read_board(input_of("b=1&m=004g00a80g2005200"))).clicks(), 14);
    EXPECT_EQ(fewest_clicks(board_of("**")), (Plan{board_of("**"), {}, true}));
    EXPECT_EQ(fewest_clicks(Board(0, 3)), (Plan{Board(0, 3), {}, true}));
    EXPECT_EQ(fewest_clicks(Board(256, 256), kPatient).clicks(), 1);
    EXPECT_THAT(error_of([] { (void)fewest_clicks(Board(256, 257)); }),
                HasSubstr("limit of 65536 cells"));
    EXPECT_THAT(error_of([] { (void)fewest_clicks(Board(1, 1), {0}); }), HasSubstr("time limit"));
}

TEST(Clicks, ALimitLeavesAGoodPlanThatIsNotProved) {
    const Board board = generate_board({{20, 30, 130}, 1});
    const std::int64_t fewest = fewest_clicks(board, kPatient).clicks();
    const Plan hurried = fewest_clicks(board, {.time_limit = 1e-9});
    const Plan cramped = fewest_clicks(board, {.time_limit = 1e6, .memory_limit = 20'000});
    for (const Plan& plan : {hurried, cramped}) {
        expect_clears(plan);
        EXPECT_FALSE(plan.proved);
        EXPECT_GE(plan.clicks(), fewest);
    }
    EXPECT_LE(hurried.clicks(), zini_8way(board));
    EXPECT_LT(cramped.clicks(), hurried.clicks());

    const Board large = generate_board({{100, 120, 2400}, 1});
    const Plan plan = fewest_clicks(large, {.time_limit = 0.2});
    expect_clears(plan);
    EXPECT_FALSE(plan.proved);
    EXPECT_LE(plan.clicks(), zini_8way(large));
    EXPECT_THROW((void)fewest_clicks(large, {.progress = [](const Progress&) { return false; }}),
                 Cancelled);
}

TEST(Clicks, TheLinkCarriesThePlan) {
    const Plan plan{board_of("......*/......./..*..../....**./*......"),
                    {{Action::kLeft, {0, 0}}, {Action::kFlag, {2, 2}}, {Action::kChord, {2, 1}}}};
    EXPECT_EQ(to_link(plan),
              "https://llamasweeper.com/#/game/zini-explorer?b=75&m=08080q0&c=AEyHwA");
    EXPECT_EQ(read_board(input_of(to_link(plan))), plan.board);
    EXPECT_THAT(to_link({Board(1, 1), {{Action::kLeft, {0, 0}}}}), testing::EndsWith("&c=MA"));
    EXPECT_THAT(error_of([] { (void)to_link({Board(1, 1), {{Action::kLeft, {0, 1}}}}); }),
                HasSubstr("off the 1x1 board"));
    EXPECT_THAT(to_svg(plan), testing::AllOf(HasSubstr("3 clicks, the fewest found: not proved"),
                                             HasSubstr(">1 chord<")));
}

TEST(Clicks, RecordsHoldThePlanAndTheClicksOfAReplay) {
    const Replay replay = simulated_game(generate_board({{16, 16, 40}, 1}), 1);
    const StatsOptions options{.report = Report::kClicks, .limits = kPatient};
    const std::string text = write_stats(
        records_of(std::array{input_of(write_replay(replay, "evf"))}, options), "jsonl", options);
    const auto record = nlohmann::json::parse(text);
    const Plan plan = fewest_clicks(replay, kPatient);
    EXPECT_EQ(record["clicks"], plan.clicks());
    EXPECT_EQ(record["proved"], true);
    EXPECT_EQ(record["cl"], plan.clicks_used.value());
    EXPECT_EQ(record["extra_clicks"], analyse(replay).figures->score.cl() - plan.clicks());
    ASSERT_EQ(record["plan"].size(), plan.moves.size());
    EXPECT_EQ(record["plan"][0], (nlohmann::json{{"action", "left"},
                                                 {"row", plan.moves[0].cell.row},
                                                 {"col", plan.moves[0].cell.col}}));
}

TEST(Efficiency, KeepsTheFirstAttemptInTheRange) {
    const BoardSize size{9, 9, 10};
    const auto percent = [](const Board& board) { return 100.0 * bbbv(board) / zini_8way(board); };
    Boards boards;
    generate({.size = size, .seed = 1, .efficiency = {125, 150}}, {.count = 200},
             [&](Board board) { boards.push_back(std::move(board)); });
    for (int i = 0; i < 200; ++i) {
        const Board first = generate_board({size, 1}, i);
        EXPECT_TRUE(percent(boards[i]) >= 125 && percent(boards[i]) <= 150);
        EXPECT_EQ(boards[i] == first, percent(first) >= 125 && percent(first) <= 150);
    }
    EXPECT_THAT(error_of([&] { (void)generate_board({.size = size, .efficiency = {0, 99}}); }),
                HasSubstr("at least 100%"));
}

TEST(Zini, IsUndefinedInStatsPastItsLimit) {
    std::vector<Data> values;
    for_each_record(
        std::array{input_of(grid_text(Board(256, 256))), input_of(grid_text(Board(257, 256)))},
        {{"zini_8way"}}, [&](const Data& record) { values.push_back(record["zini_8way"]); });
    EXPECT_EQ(values, (std::vector<Data>{std::int64_t{1}, {}}));
}

}  // namespace
}  // namespace sweepkit::test
