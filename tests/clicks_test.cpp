// The ZiNi family.
#include "clicks/reference.h"
#include "helpers.h"

namespace sweepkit::test {
namespace {

std::array<std::int64_t, 3> family_of(const Board& board) {
    return {zini(board), human_zini(board), zini_8way(board)};
}

TEST(Zini, KnownBoards) {
    using Family = std::array<std::int64_t, 3>;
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

TEST(Zini, IsUndefinedInStatsPastItsLimit) {
    std::vector<Value> values;
    for_each_record(
        std::array{input_of(grid_text(Board(256, 256))), input_of(grid_text(Board(257, 256)))},
        {{"zini_8way"}}, [&](const Record& record) { values.push_back(record[0].value); });
    EXPECT_EQ(values, (std::vector<Value>{std::int64_t{1}, {}}));
}

}  // namespace
}  // namespace sweepkit::test
