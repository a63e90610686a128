// Boards that fit a position, against every layout that does.
#include <cmath>
#include <map>

#include "helpers.h"
#include "measure/reference.h"
#include "solve/layout_sampler.h"
#include "solve/reference.h"

namespace sweepkit::test {
namespace {

Boards fitting(const Position& position, const Request& request, RunOptions options) {
    Boards boards;
    options.time_limit = kPatient.time_limit;
    generate_fitting(position, request, options,
                     [&](Board board) { boards.push_back(std::move(board)); });
    return boards;
}

bool fits(const Board& board, const Position& position) {
    const CellMap<std::int8_t> numbers = reference::hints(board);
    return position.mine_count().value_or(board.mines()) == board.mines() &&
           std::ranges::equal(numbers.values(), position.cells().values(), [](int hint, int seen) {
               if (seen == Position::kMine || seen == Position::kSafe)
                   return (hint < 0) == (seen == Position::kMine);
               return seen < 0 || hint == seen;
           });
}

std::int64_t layouts_that_fit(Position position) {
    if (position.mine_count()) return reference::layouts_of(position, false).count;
    std::int64_t layouts = 0;
    for (std::int64_t mines = 0; mines <= position.rows() * position.cols(); ++mines) {
        position.set_mines(mines);
        layouts += reference::layouts_of(position, false).count;
    }
    return layouts;
}

TEST(Fitting, EveryLayoutIsDrawnAsOftenAsAnyOther) {
    constexpr int kEach = 30;
    Random random(1);
    double chi_square = 0;
    std::int64_t freedom = 0;
    for (int trial = 0; trial < 120; ++trial) {
        const Board board = trial % 3 == 0 ? random.board(1, 18, 350) : random.board(3, 6, 300);
        Position position = partly_open(board, 40, random);
        const Cell given{0, random.between(0, 5)};
        if (trial % 2 == 0)
            position.set(given, board.is_mine(given) ? Position::kMine : Position::kSafe);
        if (trial % 5 == 0) position.set_mines(std::nullopt);
        const std::int64_t layouts = layouts_that_fit(position);
        Budget budget(kPatient);
        ASSERT_NEAR(LayoutSampler(position, budget).layouts() / ScaledDouble(1.0 * layouts), 1,
                    1e-12);
        if (layouts > 150) continue;

        std::map<std::vector<std::uint64_t>, int> counts;
        for (const Board& drawn :
             fitting(position, {.seed = 1U + trial}, {.count = kEach * layouts})) {
            if (counts[{drawn.bits().begin(), drawn.bits().end()}]++ > 0) continue;
            ASSERT_TRUE(fits(drawn, position)) << write_position(position);
        }
        ASSERT_EQ(std::ssize(counts), layouts) << write_position(position);
        for (const auto& [layout, count] : counts) chi_square += std::pow(count - kEach, 2) / kEach;
        freedom += layouts - 1;
    }
    EXPECT_GT(freedom, 1500);
    EXPECT_LT(std::abs(chi_square - freedom), 4 * std::sqrt(2 * freedom));
}

TEST(Fitting, OnALargeBoardEachCellIsAMineAsOftenAsItsOddsSay) {
    constexpr int kBoards = 1500;
    Random random(2);
    const Position position = partly_open(random.board(25, 70, 200), 8, random);
    const Boards boards = fitting(position, {.seed = 3}, {.count = kBoards});
    EXPECT_TRUE(fits(boards.back(), position));
    const Solution solution = solve(position);
    for (std::int64_t i = 0; i < position.rows() * position.cols(); ++i) {
        const Cell cell{i / position.cols(), i % position.cols()};
        const double chance = solution.probabilities[cell].value_or(0);
        const auto mines =
            std::ranges::count_if(boards, [&](const Board& some) { return some.is_mine(cell); });
        ASSERT_NEAR(mines, kBoards * chance, 6 * std::sqrt(kBoards * chance * (1 - chance)));
    }
}

TEST(Fitting, ASeedGivesTheSameBoardsInEveryRelease) {
    Position position = position_of("1??????/2??3???/???????/??1???2", 8);
    const Boards due{board_of(".*.*.../..*..*./.*..***/......."),
                     board_of(".**..../......*/*..***./.....*.")};
    EXPECT_EQ(fitting(position, {.seed = 7}, {.count = 2}), due);
    EXPECT_EQ(fitting(position, {.seed = 7}, {.first = 1}).front(), due.back());
    EXPECT_EQ(fitting(position, {.seed = 7}, {.count = 3000, .threads = 1}),
              fitting(position, {.seed = 7}, {.count = 3000, .threads = 3}));
    position.set_mines(std::nullopt);
    EXPECT_EQ(fitting(position, {.seed = 7}, {}).front(),
              board_of(".*.*..*/..*..**/.*..***/*......"));
}

TEST(Fitting, TheOtherConditionsHoldToo) {
    Position position(6, 6, 5);
    position.set({0, 0}, Position::kMine);
    for (const Board& board :
         fitting(position, {.bbbv = {6, 7}, .no_guess = true}, {.count = 20})) {
        EXPECT_TRUE(board.is_mine({0, 0}));
        EXPECT_EQ(hints(board)[board.start().value()], 0);
        EXPECT_TRUE(is_no_guess(board, *board.start()));
        EXPECT_THAT(bbbv(board), testing::AnyOf(6, 7));
    }
}

TEST(Fitting, WhatCannotBeMetGetsItsReason) {
    const auto error_for = [](const Position& position, const Request& request = {}) {
        return error_of([&] { fitting(position, request, {}); });
    };
    EXPECT_THAT(error_for(position_of("?1?1???", 5)), HasSubstr("the covered cells hold 1 to 4"));
    EXPECT_THAT(error_for(position_of("S1S??", 1)), HasSubstr("1 at 0,1 cannot hold"));
    EXPECT_THAT(error_for(position_of("?1?1????", 2), {.bbbv = {50}}),
                HasSubstr("none of them meets"));
    EXPECT_THAT(error_for(position_of("*1???", 1), {.start = Start{}}),
                HasSubstr("has a mine there"));
    Position cut = position_of("?1?", 1);
    cut.set_doubts({.edges = {true}});
    EXPECT_THAT(error_for(cut), HasSubstr("may go on beyond"));
}

TEST(Fitting, ASafeCellWithoutAHintTellsNothingElse) {
    const Position position = position_of("S1?/?SS", 1);
    EXPECT_EQ(write_position(position), "S1?\n?SS\n");
    const Solution solution =
        solve(position, {.explain = Explain::kAll, .best = PlayEffort::kQuick});
    EXPECT_EQ(solution.probabilities.values()[0], std::nullopt);
    EXPECT_EQ(solution.probabilities.values()[2], 0.5);
    EXPECT_TRUE(solution.safe.empty());
    EXPECT_EQ(solution.best->win_probability, 0.5);
}

TEST(Fitting, TheAdviceNamesTheMethodThatWorks) {
    const auto advice_for = [](const Request& request) -> std::string {
        try {
            generate(request, {.time_limit = 0.01}, [](const Board&) {});
        } catch (const TimeLimit& limit) {
            return limit.text(
                [](std::string_view, std::string_view value) { return std::string(value); });
        }
        return "in time";
    };
    EXPECT_THAT(advice_for({.size = {100, 100, 2600}, .no_guess = true}),
                HasSubstr("; repair reaches"));
    EXPECT_THAT(advice_for({.size = {16, 30, 99}, .bbbv = {40, 40}}), HasSubstr("; walk reaches"));
}

}  // namespace
}  // namespace sweepkit::test
