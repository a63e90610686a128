// Boards that deduction alone clears.
#include <map>

#include "layouts.h"
#include "solve/reference.h"

namespace sweepkit::test {
namespace {

std::vector<Cell> safe_by_brute_force(const Position& position) {
    const reference::Layouts layouts = reference::layouts_of(position, false);
    std::vector<Cell> safe;
    for (std::int64_t i = 0; i < position.rows() * position.cols(); ++i) {
        const Cell cell{i / position.cols(), i % position.cols()};
        if (position.cells()[cell] < 0 && layouts.with_mine[cell] == 0) safe.push_back(cell);
    }
    return safe;
}

std::vector<Cell> safe_by_solver(const Position& position) {
    return solve(position, {.limits = kPatient}).safe;
}

TEST(NoGuess, EqualsBruteForce) {
    Random random(1);
    int cleared = 0;
    for (int i = 0; i < 1500; ++i) {
        const int rows = random.between(1, 4);
        const int cols = random.between(1, 16 / rows);
        const Board board = random.board(rows, cols, random.between(50, 350));
        const Cell start{random.between(0, rows - 1), random.between(0, cols - 1)};
        const bool expected = reference::is_no_guess(board, start, safe_by_brute_force);
        ASSERT_EQ(is_no_guess(board, start), expected) << testing::PrintToString(board);
        cleared += expected ? 1 : 0;
    }
    EXPECT_TRUE(cleared > 300 && cleared < 1200) << cleared;
}

TEST(NoGuess, EqualsPlayingByTheSolver) {
    Random random(2);
    int cleared = 0;
    for (int i = 0; i < 400; ++i) {
        const BoardSize size = i % 4 == 0
                                   ? BoardSize{16, 30, 99}
                                   : BoardSize{random.between(5, 12), 9, random.between(10, 20)};
        const Board board = generate_board({size, 2, Start{centre(size), StartRule::kOpening}}, i);
        const bool expected = reference::is_no_guess(board, centre(size), safe_by_solver);
        ASSERT_EQ(is_no_guess(board, centre(size), kPatient), expected)
            << testing::PrintToString(board);
        cleared += expected ? 1 : 0;
    }
    EXPECT_TRUE(cleared > 40 && cleared < 360) << cleared;
}

TEST(NoGuess, RejectionIsUniform) {
    const Request request{.size = {3, 5, 3},
                          .seed = 3,
                          .start = Start{{0, 0}, StartRule::kOpening},
                          .no_guess = true};
    std::map<std::string, int> counts;
    for (const Board& board : boards_of({request.size, 4, request.start}, {.count = 3000})) {
        if (!counts.contains(grid_text(board)) &&
            reference::is_no_guess(board, {0, 0}, safe_by_brute_force))
            counts[grid_text(board)] = 0;
    }
    constexpr int kEach = 100;
    const auto kinds = static_cast<int>(counts.size());
    ASSERT_GT(kinds, 20);
    for (const Board& board : boards_of(request, {.count = std::int64_t{kEach} * kinds}))
        ++counts.at(grid_text(board));
    double chi_square = 0;
    for (const auto& [layout, count] : counts) chi_square += std::pow(count - kEach, 2) / kEach;
    EXPECT_LT(std::abs(chi_square - (kinds - 1)), 4 * std::sqrt(2 * (kinds - 1)));
}

TEST(NoGuess, BoardsMeetTheWholeRequestWhateverTheThreads) {
    for (const Request& request :
         {Request{.size = {16, 30, 99}, .seed = 5, .bbbv = {150, 175}, .no_guess = true},
          Request{
              .size = {9, 9, 10}, .start = Start{{0, 8}}, .efficiency = {130}, .no_guess = true},
          Request{
              .size = {16, 30, 170}, .bbbv = {200}, .no_guess = true, .method = Method::kRepair},
          Request{.size = {30, 30, 240}, .no_guess = true, .method = Method::kRepair},
          Request{.size = {9, 9, 65}, .no_guess = true, .method = Method::kRepair},
          Request{.size = {1, 30, 6},
                  .start = Start{{0, 3}},
                  .no_guess = true,
                  .method = Method::kRepair}}) {
        const Boards boards = boards_of(request, {.count = 12, .threads = 1});
        const Start start = start_of(request).value();
        for (const Board& board : boards) {
            EXPECT_EQ(board.mines(), request.size.mines);
            EXPECT_TRUE(request.bbbv.contains(bbbv(board)) &&
                        request.efficiency.contains(efficiency(board).value()));
            EXPECT_TRUE(start.rule == StartRule::kSafe || hints(board)[start.cell] == 0);
            EXPECT_TRUE(reference::is_no_guess(board, start.cell, safe_by_solver))
                << testing::PrintToString(board);
        }
        EXPECT_EQ(boards_of(request, {.first = 5, .count = 7, .threads = 3}),
                  Boards(boards.begin() + 5, boards.end()));
    }
}

TEST(NoGuess, ImpossibleRequestsAreRefused) {
    const auto refusal = [](const Request& request) {
        return error_of([&] { boards_of(request, {}); });
    };
    const Start corner{{0, 0}, StartRule::kOpening};
    for (const Method method : {Method::kReject, Method::kRepair}) {
        EXPECT_THAT(
            refusal({.size = {2, 3, 1}, .start = corner, .no_guess = true, .method = method}),
            StartsWith("there is no board of 2x3, 1 mine, an opening at 0,0"));
        EXPECT_THAT(
            refusal(
                {.size = {3, 3, 1}, .start = Start{{1, 1}}, .no_guess = true, .method = method}),
            HasSubstr("none of its 8 layouts"));
    }
    EXPECT_THAT(refusal({.size = {257, 256, 9}, .no_guess = true}),
                HasSubstr("limit of 65536 cells"));
    EXPECT_THAT(refusal({.size = {9, 9, 9}, .method = Method::kRepair}),
                HasSubstr("no-guess boards only"));
}

TEST(NoGuess, AHopelessRequestEndsWhenAsked) {
    const Request dense{.size = {16, 30, 300}, .no_guess = true};
    EXPECT_THROW(generate(dense, {.time_limit = 0.02}, [](const Board&) {}), TimeLimit);
    const Request slow{.size = {256, 256, 30'000}, .no_guess = true, .method = Method::kRepair};
    EXPECT_THROW(generate(slow, {.count = 9, .time_limit = 0.02}, [](const Board&) {}), TimeLimit);
    EXPECT_THROW(generate(slow, {.count = 9, .progress = [](const Progress&) { return false; }},
                          [](const Board&) {}),
                 Cancelled);
}

}  // namespace
}  // namespace sweepkit::test
