// Boards to order: uniform, reproducible, and honest about failure.
#include <cmath>

#include "layouts.h"
#include "simd/random.h"

namespace sweepkit::test {
namespace {

TEST(Uniform, OverEveryLayoutAtLowAndHighDensity) {
    for (const BoardSize size : {BoardSize{3, 3, 1},
                                 {3, 4, 2},
                                 {4, 4, 3},
                                 {3, 4, 6},
                                 {2, 7, 7},
                                 {3, 5, 11},
                                 {4, 4, 14},
                                 {1, 13, 5},
                                 {11, 1, 8}}) {
        expect_uniform({size, 1});
    }
}

TEST(Uniform, WithAStartRule) {
    for (const int mines : {2, 5, 9}) {
        expect_uniform({{3, 4, mines}, 2, Start{{1, 2}, StartRule::kSafe}});
        expect_uniform({{4, 4, mines}, 3, Start{{3, 0}, StartRule::kOpening}});
        expect_uniform({{4, 5, mines}, 4, Start{{1, 2}, StartRule::kOpening}});
    }
}

TEST(Uniform, WithinA3bvRange) {
    expect_uniform({{4, 4, 3}, 5, {}, {2, 4}});
    expect_uniform({{3, 5, 4}, 6, Start{{0, 0}, StartRule::kOpening}, {6, 20}});
}

TEST(Uniform, OverTheCellsOfALargeBoard) {
    constexpr int kBoards = 4000;
    for (const BoardSize size : {kExpert, {7, 70, 30}, {9, 33, 250}}) {
        CellMap<int> mines{Board(size.rows, size.cols)};
        generate({size, 7}, {.count = kBoards}, [&](const Board& board) {
            for (int i = 0; i < size.rows * size.cols; ++i) {
                const Cell cell{i / size.cols, i % size.cols};
                mines[cell] += static_cast<int>(board.is_mine(cell));
            }
        });
        const auto cells = static_cast<double>(mines.values().size());
        const double chance = size.mines / cells;
        double chi_square = 0;
        for (const int count : mines.values()) {
            chi_square += std::pow(count - kBoards * chance, 2) / (kBoards * chance * (1 - chance));
        }
        EXPECT_LT(std::abs(deviations(chi_square, cells)), 4);
    }
}

TEST(Seeds, TheGeneratorsGiveTheirPublishedValues) {
    EXPECT_EQ(philox({}, 0), (RandomState{0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8}));
    EXPECT_EQ(philox({0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344}, 0x299f31d0a4093822),
              (RandomState{0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1}));
    RandomState state{1, 2, 3, 4};
    for (const std::uint32_t due : {641U, 1573767U, 3222811527U, 3517856514U, 836907274U}) {
        EXPECT_EQ(next_random(state), due);
    }
}

TEST(Seeds, ABoardDependsOnItsNumberAlone) {
    for (const Range range : {Range{}, Range{160, 180}, Range{0, 125}}) {
        const Request request{kExpert, 9, Start{{3, 4}, StartRule::kOpening}, range};
        const Boards all = generated(
            request, {.count = range.least == 0 && range != Range{} ? 30 : 9000, .threads = 1});
        EXPECT_EQ(generated(request, {.count = std::ssize(all), .threads = 5}), all);
        EXPECT_EQ(generated(request, {.first = 7, .count = 11}), Boards(&all[7], &all[18]));
        EXPECT_EQ(generate_board(request, 29), all[29]);
        for (int i = 0; i < 30; ++i) EXPECT_TRUE(meets(all[i], request));
    }
    EXPECT_NE(generate_board({kExpert, 1}), generate_board({kExpert, 1 + (1ULL << 32)}));
    EXPECT_NE(generate_board({kExpert, 1}), generate_board({kExpert, 1}, 1LL << 32));
}

TEST(Seeds, ARandomOneFitsADouble) {
    EXPECT_LT(random_seed(), 1ULL << 48);
    EXPECT_NE(random_seed(), random_seed());
}

TEST(Generate, RequestsWithOneAnswer) {
    EXPECT_EQ(generate_board({{3, 3, 8}, 1, Start{{1, 1}}}), board_of("***/*.*/***"));
    EXPECT_EQ(generate_board({{3, 3, 0}, 1, Start{{1, 1}, StartRule::kOpening}}), Board(3, 3));
    EXPECT_EQ(generate_board({{1, 2, 2}, 1, {}, {0, 0}}), board_of("**"));
    EXPECT_EQ(generate_board({{3, 3, 1}, 1, {}, {8, 8}}), board_of(".../.*./..."));
    EXPECT_EQ(generated({kExpert}, {.count = 0}), Boards{});
}

TEST(Generate, AnySize) {
    for (const BoardSize size :
         {BoardSize{1, 100'000, 1}, {100'000, 1, 99'999}, {1500, 1500, 450'000}}) {
        EXPECT_EQ(generate_board({size}).mines(), size.mines);
    }
}

TEST(Generate, AnImpossibleRequestIsRefusedWithTheReason) {
    const auto refusal = [](const Request& request) {
        const std::string error = error_of([&] { (void)generate_board(request); });
        EXPECT_EQ(error_of([&] { (void)sample(request, {}); }), error);
        return error;
    };
    EXPECT_EQ(refusal({{4, 4, 8}, 1, Start{{1, 1}, StartRule::kOpening}}),
              "an opening at 1,1 keeps 9 cells clear, so a 4x4 board has room for 7 mines, not 8");
    EXPECT_EQ(refusal({{8, 8, 10}, 1, {}, {100}}),
              "there is no board of 8x8, 10 mines, 3BV 100 or more: it has 54 safe cells, and none "
              "takes more than a click");
    EXPECT_THAT(refusal({{3, 3, 10}}), HasSubstr("holds 0 to 9 mines, not 10"));
    EXPECT_THAT(refusal({{3, 3, -1}}), HasSubstr("not -1"));
    EXPECT_THAT(refusal({{0, 3, 0}}), HasSubstr("at least 1"));
    EXPECT_THAT(refusal({{1LL << 40, 1LL << 40, 1}}), HasSubstr("2^32"));
    EXPECT_THAT(refusal({{3, 3, 1}, 1, Start{{3, 0}}}), HasSubstr("off the 3x3 board"));
    EXPECT_THAT(refusal({kExpert, 1, {}, {0, 0}}), HasSubstr("takes a click"));
    EXPECT_THAT(refusal({kExpert, 1, {}, {9, 8}}), HasSubstr("empty"));
    EXPECT_THAT(refusal({{99, 99, 5}, 1, {}, {200}}), HasSubstr("at most 76"));
    EXPECT_THAT(refusal({{3, 3, 1}, 1, {}, {5, 7}}),
                HasSubstr("over all 9 layouts the 3BV is 1 to 8, but never that"));
    EXPECT_THAT(error_of([] { generated({kExpert}, {.first = INT64_MAX}); }), HasSubstr("2^63"));
}

TEST(Generate, NoPossibleRequestIsRefused) {
    for (const BoardSize shape : {BoardSize{1, 1}, {1, 7}, {2, 5}, {3, 3}, {3, 4}}) {
        for (int mines = 0; mines <= shape.rows * shape.cols; ++mines) {
            for (const auto start :
                 {std::optional<Start>(), std::optional(Start{{}, StartRule::kOpening})}) {
                Request request{{shape.rows, shape.cols, mines}, 1, start};
                for (const Board& board : all_layouts(request)) {
                    const std::int64_t value = bbbv(board);
                    request.bbbv = {value, value};
                    ASSERT_EQ(error_of([&] { generated(request, {.count = 0}); }), "no error");
                }
            }
        }
    }
}

TEST(Generate, TheTimeLimitKeepsWhatWasFound) {
    const Request request{{9, 9, 10}, 1, {}, {28}};
    Boards kept;
    EXPECT_THROW(generate(request, {.count = INT64_MAX, .time_limit = 0.3},
                          [&](const Board& board) { kept.push_back(board); }),
                 TimeLimit);
    EXPECT_EQ(kept, generated(request, {.count = std::ssize(kept)}));
    EXPECT_THAT(error_of([] { generated({kExpert, 1, {}, {2, 2}}, {.time_limit = 0.01}); }),
                StartsWith("stopped at the time limit of 0.01 s with 0 of 1 board, after trying"));
}

TEST(Generate, ProgressCanCancel) {
    Progress last;
    const auto progress = [&](const Progress& so_far) {
        EXPECT_GT(so_far.tried, last.tried);
        last = so_far;
        return so_far.tried < 20'000;
    };
    EXPECT_THROW(generated({kExpert, 1, {}, {2, 2}}, {.progress = progress}), Cancelled);
    EXPECT_GE(last.tried, 20'000);
}

}  // namespace
}  // namespace sweepkit::test
