// Rare boards, by a Markov chain that moves one mine.
#include "generate/long_wait.h"
#include "generate/mine_mover.h"
#include "layouts.h"

namespace sweepkit::test {
namespace {

Request by_walk(Request request) {
    request.method = Method::kWalk;
    return request;
}

TEST(Walking, TheUpdated3bvEqualsThePlainOne) {
    Random random(1);
    int undecided = 0;
    for (int i = 0; i < 150; ++i) {
        const int rows = random.pick(std::vector{1, 2, 3, 5, 9, 16});
        const int cols = random.pick(std::vector{2, 3, 4, 9, 30, 66});
        const int percent = random.pick(std::vector{3, 8, 12, 20, 40, 90});
        const Request request{
            {rows, cols, std::clamp(rows * cols * percent / 100, 1, rows * cols - 1)},
            static_cast<std::uint64_t>(i)};
        const Recipe recipe = recipe_of(request);
        RandomState words = first_state(request.seed, {});
        MineMover mover(lay_board(recipe, words), recipe);
        for (int step = 0; step < 120; ++step) {
            const Range bounds = mover.propose(words);
            const Board proposed = mover.proposed_board();
            const std::int64_t due = reference::bbbv_parts(proposed).bbbv();
            ASSERT_TRUE(bounds.contains(due)) << testing::PrintToString(proposed);
            ASSERT_EQ(proposed.mines(), request.size.mines);
            undecided += bounds.least != bounds.most ? 1 : 0;
            if (step % 3 == 0) continue;
            mover.accept();
            ASSERT_EQ(mover.bbbv(), due);
            ASSERT_EQ(mover.board(), proposed);
        }
    }
    EXPECT_TRUE(undecided > 500 && undecided < 9000) << undecided;
}

TEST(Walk, ReachesBothEndsOfExpert) {
    for (const int value : {5, 60, 340}) {
        const Request request =
            by_walk({kExpert, 1, Start{{0, 29}, StartRule::kOpening}, {value, value}});
        EXPECT_TRUE(meets(boards_of(request, {}).front(), request)) << value;
    }
}

TEST(Walk, MeetsEveryConditionOnAnyThreads) {
    const Start middle{{4, 4}, StartRule::kOpening};
    for (const Request& wanted :
         {Request{.size = {9, 9, 10}, .seed = 2, .bbbv = {50}},
          Request{.size = {3, 70, 40}, .seed = 3, .start = Start{{2, 69}}, .bbbv = {8, 9}},
          Request{.size = {9, 9, 10}, .seed = 4, .efficiency = {240}},
          Request{.size = {9, 9, 16}, .seed = 5, .start = middle, .bbbv = {3, 3}, .no_guess = true},
          Request{.size = {9, 9, 14},
                  .seed = 6,
                  .start = middle,
                  .efficiency = {170, 180},
                  .no_guess = true,
                  .difficulty = Difficulty::kMedium}}) {
        const Request request = by_walk(wanted);
        const Boards boards = boards_of(request, {.count = 4, .threads = 1});
        for (const Board& board : boards) EXPECT_TRUE(meets(board, request)) << request.seed;
        EXPECT_EQ(boards_of(request, {.first = 1, .count = 3, .threads = 3}),
                  Boards(boards.begin() + 1, boards.end()));
    }
}

TEST(Walk, IsUniformOverEveryLayoutOfASmallBoard) {
    expect_uniform(by_walk({{4, 4, 3}, 7, {}, {1, 2}}), 1500);
    expect_uniform(by_walk({{3, 5, 4}, 8, Start{{0, 0}, StartRule::kOpening}, {7}}), 1500);
}

/// The openings, the islands and the mines on the border.
std::array<Histogram, 3> shapes_of(const Boards& boards) {
    std::array<Histogram, 3> shapes;
    for (const Board& board : boards) {
        std::int64_t border = board.mines();
        for (int row = 1; row + 1 < board.rows(); ++row) {
            for (int col = 1; col + 1 < board.cols(); ++col)
                border -= board.is_mine({row, col}) ? 1 : 0;
        }
        shapes[0].add(bbbv_parts(board).openings);
        shapes[1].add(islands(board));
        shapes[2].add(border);
    }
    return shapes;
}

TEST(Walk, AgreesWithRejectionOnOpeningsIslandsAndTheBorder) {
    for (const auto& [request, count] : {std::pair{Request{{9, 9, 10}, 9, {}, {2, 2}}, 250},
                                         {Request{{9, 9, 10}, 10, {}, {36, 36}}, 250},
                                         {Request{kExpert, 11, {}, {112, 112}}, 60}}) {
        const auto walked = shapes_of(boards_of(by_walk(request), {.count = count}));
        const auto uniform = shapes_of(boards_of(request, {.first = count, .count = count}));
        for (std::size_t i = 0; i < walked.size(); ++i) {
            EXPECT_NEAR(*walked[i].mean(), *uniform[i].mean(),
                        3.5 * std::hypot(*walked[i].mean_error(), *uniform[i].mean_error()))
                << "seed " << request.seed << ", figure " << i;
        }
    }
}

TEST(Walk, WithNoConditionGivesTheUsualBoards) {
    EXPECT_EQ(generate_board(by_walk({kExpert, 1}), 5), generate_board({kExpert, 1}, 5));
    EXPECT_EQ(generate_board(by_walk({{3, 3, 0}, 1, {}, {1, 1}})), Board(3, 3));
}

TEST(Walk, EndsOnARequestThatNoBoardMeets) {
    const auto refusal = [](const Request& request, const RunOptions& options) {
        return error_of([&] { generated(by_walk(request), options); });
    };
    EXPECT_THAT(refusal({{3, 3, 1}, 1, {}, {5, 7}}, {}), HasSubstr("over all 9 layouts"));
    EXPECT_THAT(refusal({{300, 300, 18'000}, 1, {}, {9, 9}}, {}), HasSubstr("a walk"));
    const std::string late = refusal({{30, 30, 30}, 1, {}, {400}}, {.time_limit = 0.05});
    EXPECT_THAT(late, StartsWith("stopped at the time limit"));
    EXPECT_THAT(late, testing::Not(HasSubstr("reaches rare boards")));
    EXPECT_THROW(generated(by_walk({{200, 200, 8000}, 1, {}, {9, 9}}),
                           {.progress = [](const Progress&) { return false; }}),
                 Cancelled);
}

TEST(Wait, ARareRequestIsToldOfOnceAndEarly) {
    const auto note_at = [](WaitEstimate& wait, const Progress& so_far) {
        const std::optional<Message> note = wait.note_for(so_far, 60);
        return note ? Error(*note).what() : std::string();
    };
    WaitEstimate rare({kExpert, 1, {}, {60, 60}});
    EXPECT_EQ(note_at(rare, {.tried = 1000, .seconds = 0.01}), "");
    // Its share is 10^-12.8, and 10^7 layouts are tried a second.
    EXPECT_THAT(note_at(rare, {.tried = 3'000'000, .seconds = 0.3}),
                testing::ContainsRegex("one layout in 6.[3-5]e12 .* in 7.[4-6] days"));
    EXPECT_EQ(note_at(rare, {.tried = 90'000'000, .seconds = 9}), "");

    WaitEstimate common({kExpert, 1, {}, {110, 110}});
    EXPECT_EQ(note_at(common, {.tried = 3'000'000, .seconds = 0.3}), "");

    WaitEstimate unknown({.size = kExpert, .efficiency = {220}});
    EXPECT_EQ(note_at(unknown, {.tried = 100'000, .seconds = 1}), "");
    EXPECT_THAT(note_at(unknown, {.tried = 400'000, .seconds = 4}),
                HasSubstr("expect over 4 s a board"));
}

}  // namespace
}  // namespace sweepkit::test
