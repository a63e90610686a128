// Board, and every measure of one against the plain reference.
#include <array>

#include "helpers.h"
#include "measure/board_batch.h"
#include "measure/reference.h"
#include "measure/strip.h"

namespace sweepkit::test {
namespace {

BbbvParts counted_by_rows(const Board& board, bool as_bits) {
    RowCounter counter(board.cols());
    std::vector<std::uint8_t> cells(board.cols());
    for (std::int64_t row = 0; row < board.rows(); ++row) {
        for (std::int64_t col = 0; col < board.cols(); ++col)
            cells[col] = board.is_mine({row, col}) ? 7 : 0;
        as_bits ? counter.add_row_bits(board.row_bits(row)) : counter.add_row(cells);
    }
    return counter.finish();
}

void expect_as_reference(const Board& board) {
    SCOPED_TRACE(testing::PrintToString(board));
    const BbbvParts parts = reference::bbbv_parts(board);
    const std::int64_t island_count = reference::islands(board);
    EXPECT_EQ(bbbv_parts(board), parts);
    EXPECT_EQ(islands(board), island_count);
    EXPECT_TRUE(hints(board) == reference::hints(board));
    EXPECT_TRUE(cell_classes(board) == reference::cell_classes(board));
    EXPECT_TRUE(opening_labels(board) == reference::opening_labels(board));
    EXPECT_EQ(counted_by_rows(board, board.rows() % 2 == 0), parts);
    EXPECT_EQ(bbbv_batch(Boards(2, board)), std::vector(2, parts.bbbv()));
    for (const int strips : {1, 2, 3, 7}) {
        const StripCounts counts = count_in_strips(board, GroupsOf::kZeros, strips);
        EXPECT_EQ((BbbvParts{counts.groups, counts.lone_numbers}), parts) << strips << " strips";
        EXPECT_EQ(count_in_strips(board, GroupsOf::kLoneNumbers, strips).groups, island_count);
    }
}

// Walls of mines four apart leave a corridor of zeros one cell wide.
Board rings(int side) {
    return board_where(side, side, [&](Cell cell) {
        return std::min({cell.row, cell.col, side - 1 - cell.row, side - 1 - cell.col}) % 4 == 2;
    });
}

Board spiral(int side) {
    Board board(side, side);
    Cell at{2, 2};
    Cell step{0, 1};
    for (int turn = 0, length = side - 5; length > 0; ++turn) {
        for (int i = 0; i < length; ++i, at = {at.row + step.row, at.col + step.col})
            board.set_mine(at);
        step = {step.col, -step.row};
        if (turn >= 2 && turn % 2 == 0) length -= 4;
    }
    return board;
}

Board comb(int rows, int cols, bool interlocked) {
    return board_where(rows, cols, [&](Cell cell) {
        const bool from_top = !interlocked || cell.col % 8 == 2;
        return cell.col % 4 == 2 && (from_top ? cell.row < rows - 2 : cell.row >= 2);
    });
}

TEST(Board, HoldsMines) {
    Board board(2, 70, {{0, 0}, {1, 69}});
    EXPECT_EQ(board.mines(), 2);
    EXPECT_TRUE(board.is_mine({1, 69}));
    ASSERT_EQ(board.row_bits(1).size(), 2U);
    EXPECT_EQ(board.row_bits(1)[1], 1U << 5);
    board.set_mine({0, 0}, false);
    board.set_row_bits(1, std::array{~std::uint64_t{0}, ~std::uint64_t{0}});
    EXPECT_EQ(board.mines(), 70);
    board.set_bits(std::array<std::uint64_t, 4>{1, 1 << 6, 0, 1 << 5});
    EXPECT_EQ(board, Board(2, 70, {{0, 0}, {1, 69}}));
}

TEST(Board, RefusesWhatIsOffIt) {
    Board board(2, 3);
    EXPECT_EQ(error_of([&] { board.set_mine({2, 0}); }), "cell (2, 0) is off the 2x3 board");
    EXPECT_THROW((void)board.is_mine({0, -1}), Error);
    EXPECT_THROW((void)board.row_bits(2), Error);
    EXPECT_THROW(board.set_row_bits(0, {}), Error);
    EXPECT_EQ(error_of([&] { board.set_bits({}); }), "a 2x3 board has 2 words of bits, not 0");
    EXPECT_THROW(Board(-1, 3), Error);
    EXPECT_THAT(error_of([] { (void)Board(65536, 65537); }), HasSubstr("2^32"));
    EXPECT_THROW(Board(INT64_MAX, INT64_MAX), Error);
}

TEST(Measure, WorkedByHand) {
    const Board board = board_of("..*./..../*...");
    const auto numbers = hints(board);
    EXPECT_TRUE(
        std::ranges::equal(numbers.values(), std::array{0, 1, -1, 1, 1, 2, 1, 1, -1, 1, 0, 0}));
    EXPECT_EQ(bbbv_parts(board), (BbbvParts{2, 1}));
    EXPECT_EQ(islands(board), 1);
    const auto classes = cell_classes(board);
    EXPECT_EQ((classes[{0, 0}]), CellClass::kZero);
    EXPECT_EQ((classes[{1, 1}]), CellClass::kRim);
    EXPECT_EQ((classes[{0, 2}]), CellClass::kMine);
    EXPECT_EQ((classes[{0, 3}]), CellClass::kLone);
    const auto labels = opening_labels(board);
    EXPECT_TRUE(std::ranges::equal(
        labels.values(), std::array<std::uint32_t, 12>{1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2}));
    expect_as_reference(board);
}

TEST(Measure, ZerosJoinAtACorner) {
    EXPECT_EQ(bbbv_parts(board_of("...*/..../..../*...")).openings, 1);
}

TEST(Measure, BoardsWithoutCells) {
    for (const Board& board : {Board(), Board(3, 0), Board(0, 3)}) {
        EXPECT_EQ(bbbv(board), 0);
        EXPECT_EQ(islands(board), 0);
        EXPECT_TRUE(hints(board).values().empty());
        EXPECT_TRUE(opening_labels(board).values().empty());
        EXPECT_EQ(bbbv_batch(Boards(2, board)), std::vector<std::int64_t>(2));
    }
}

TEST(Measure, WidthsAroundWordsAndVectors) {
    Random random(1);
    for (const int middle : {3, 16, 32, 64, 128, 256, 512}) {
        for (int cols = middle - 2; cols <= middle + 2; ++cols) {
            for (const int per_mille : {0, 20, 70, 206, 600, 1000}) {
                expect_as_reference(random.board(random.between(1, 24), cols, per_mille));
            }
        }
    }
}

TEST(Measure, OneRowAndOneColumn) {
    Random random(2);
    for (const int length : {1, 2, 5, 63, 64, 65, 700}) {
        for (int i = 0; i < 6; ++i) {
            expect_as_reference(random.board(1, length));
            expect_as_reference(random.board(length, 1));
        }
    }
}

TEST(Measure, NarrowBoardsAreCountedInBands) {
    Random random(12);
    for (const int cols : {1, 2, 3, 4, 7, 8, 15, 16, 31, 32, 63}) {
        for (const int per_mille : {0, 30, 120})
            expect_as_reference(
                random.board(random.between(256, cols < 8 ? 2200 : 600), cols, per_mille));
    }
    const Board tall = random.board(140'000, 5, 25);
    EXPECT_EQ(bbbv_parts(tall, 1), reference::bbbv_parts(tall));
}

TEST(Measure, RingsInsideRings) {
    for (const int side : {5, 13, 29, 32, 61, 64, 65, 133}) expect_as_reference(rings(side));
    EXPECT_EQ(bbbv_parts(rings(29)).openings, 4);
}

TEST(Measure, SpiralsAndCombs) {
    for (const int side : {15, 31, 63, 70}) {
        for (const Board& shape :
             {spiral(side), comb(side, side, false), comb(9, 3 * side, true)}) {
            EXPECT_EQ(bbbv_parts(shape).openings, 1) << testing::PrintToString(shape);
            for (const Board& board : symmetries(shape)) expect_as_reference(board);
        }
    }
}

TEST(Measure, RotationAndReflectionKeepTheCounts) {
    Random random(3);
    for (int i = 0; i < 100; ++i) {
        const Board board = random.board(random.between(1, 90), random.between(1, 90));
        for (const Board& other : symmetries(board)) {
            ASSERT_EQ(bbbv_parts(other), bbbv_parts(board)) << testing::PrintToString(board);
            ASSERT_EQ(islands(other), islands(board));
        }
    }
}

TEST(Measure, HolesInBoardsOfSeveralWords) {
    Random random(8);
    for (const int rows : {40, 65, 128, 129, 256, 257}) {
        for (const int cols : {20, 128, 150, 256}) {
            const Board board = random.board(rows, cols, random.between(40, 160));
            EXPECT_EQ(bbbv_parts(board), reference::bbbv_parts(board)) << rows << 'x' << cols;
        }
    }
}

// Zeros cross below four rows at a corner, just where another opening begins in the first row.
TEST(Measure, OpeningsSideBySideInFourRows) {
    Random random(9);
    for (const int col : {4, 62, 63, 64, 65, 255, 256}) {
        for (int i = 0; i < 40; ++i) {
            Board board = random.board(12, 270, 30);
            const int top = random.between(0, 5);
            for (const Cell mine : {Cell{0, col - 2}, Cell{2, col + 1}, Cell{5, col - 2}})
                board.set_mine({top + mine.row, mine.col});
            ASSERT_EQ(bbbv_parts(board), reference::bbbv_parts(board))
                << testing::PrintToString(board);
        }
    }
}

TEST(Measure, LabelsAreReusedDownATallBoard) {
    Random random(4);
    for (const int per_mille : {50, 100}) expect_as_reference(random.board(1500, 130, per_mille));
}

TEST(Measure, ThreadsChangeNothing) {
    const Board board = Random(5).board(100'000, 9, 60);
    const BbbvParts parts = reference::bbbv_parts(board);
    const auto numbers = reference::hints(board);
    const std::int64_t island_count = reference::islands(board);
    for (const int threads : {0, 1, 2, 3, 16}) {
        EXPECT_EQ(bbbv_parts(board, threads), parts);
        EXPECT_EQ(islands(board, threads), island_count);
        EXPECT_TRUE(hints(board, threads) == numbers);
    }
}

TEST(Measure, OneHugeOpeningNeedsNoStack) {
    Board board(4000, 4000);
    for (int i = 10; i < 4000; i += 10) board.set_mine({i, i});
    EXPECT_EQ(bbbv_parts(board), (BbbvParts{1, 0}));
}

TEST(Batch, NumbersOfEachFormGiveTheBoard) {
    Random random(77);
    for (int i = 0; i < 60; ++i) {
        const Board board = random.board(random.between(1, 70), random.between(1, 140), 200);
        const CellMap<std::int8_t> map = reference::hints(board);
        std::array<std::vector<std::int8_t>, 3> forms;
        for (const std::int8_t hint : map.values()) {
            forms[0].push_back(hint);
            forms[1].push_back(std::min<std::int8_t>(hint, 0));
            forms[2].push_back(hint < 0 ? 1 : 0);
        }
        const auto measure = [&] {
            return bbbv_of_numbers(70, board.rows(), board.cols(),
                                   [&](std::int64_t number, auto numbers) {
                                       std::ranges::copy(forms.at(number % 3), numbers.begin());
                                   });
        };
        for (const auto& form : forms)
            EXPECT_EQ(board_of_numbers(board.rows(), board.cols(), form), board);
        EXPECT_EQ(measure(), std::vector(70, reference::bbbv_parts(board).bbbv()));

        const int cell = random.between(0, static_cast<int>(map.values().size()) - 1);
        forms.at(i % 3)[cell] = static_cast<std::int8_t>(i % 2 == 0 ? -2 : 9);
        EXPECT_THAT(error_of(measure),
                    StartsWith("board " + std::to_string(i % 3) + ": the cell "));
    }
    EXPECT_EQ(error_of([] { (void)board_of_numbers(1, 3, std::array<std::int8_t, 3>{-1, 1, 1}); }),
              "the cell 0,2 is 1, expected its hint, 0");
}

TEST(Batch, EqualsTheReferenceInEveryLaneWidth) {
    Random random(6);
    Boards boards;
    for (const int cols : {1, 8, 15, 16, 17, 30, 31, 32, 33, 63, 64, 65}) {
        for (const int rows : {1, 2, 9, 16, 30, 31, 32, 64, 65}) {
            for (int i = random.between(1, rows > 16 ? 12 : 70); i > 0; --i)
                boards.push_back(random.board(rows, cols));
        }
    }
    // The most lone numbers that a byte of a lane's tally can meet.
    boards.insert(boards.end(), 3, board_where(64, 64, [](Cell cell) {
                      return cell.row % 3 == 1 && cell.col % 3 == 1;
                  }));
    for (int i = 0; i < 3000; ++i) boards.push_back(random.board(16, 30, i % 2 == 0 ? 206 : 110));

    const std::vector<std::int64_t> values = bbbv_batch(boards);
    ASSERT_EQ(values.size(), boards.size());
    for (std::size_t i = 0; i < boards.size(); ++i) {
        const BbbvParts parts = reference::bbbv_parts(boards[i]);
        ASSERT_EQ(values[i], parts.bbbv()) << testing::PrintToString(boards[i]);
        ASSERT_EQ(bbbv_parts(boards[i]), parts) << testing::PrintToString(boards[i]);
    }
}

TEST(Batch, FiguresEqualTheReference) {
    Random random(13);
    for (const int cols : {1, 9, 16, 17, 30, 32, 33, 64}) {
        for (const int rows : {1, 2, 7, 16, 64}) {
            // The most islands, and one that rings round the rest.
            Boards boards{
                board_where(rows, cols,
                            [](Cell cell) { return cell.row % 2 == 1 || cell.col % 2 == 1; }),
                board_where(rows, cols, [&](Cell cell) {
                    return std::min(
                               {cell.row, cell.col, rows - 1 - cell.row, cols - 1 - cell.col}) %
                               2 ==
                           1;
                })};
            for (int i = random.between(0, rows > 16 ? 8 : 40); i > 0; --i)
                boards.push_back(random.board(rows, cols));
            BoardBatch batch{rows, cols};
            for (const Board& board : boards)
                batch.mines.insert(batch.mines.end(), board.bits().begin(), board.bits().end());
            BatchFigures figures(batch);
            for (std::int64_t i = 0; i < batch.count(); ++i) {
                ASSERT_EQ(figures.parts(i), reference::bbbv_parts(boards[i]))
                    << testing::PrintToString(boards[i]);
                ASSERT_EQ(figures.islands(i), reference::islands(boards[i]))
                    << testing::PrintToString(boards[i]);
            }
        }
    }
}

TEST(RowCounter, StartsAfreshAndChecksItsRows) {
    RowCounter counter(3);
    counter.add_row(std::array<std::uint8_t, 3>{0, 1, 0});
    EXPECT_EQ(counter.finish(), (BbbvParts{0, 2}));
    counter.add_row_bits(std::array{~std::uint64_t{7}});
    EXPECT_EQ(counter.finish(), (BbbvParts{1, 0}));
    EXPECT_EQ(counter.finish(), BbbvParts{});
    EXPECT_THROW(counter.add_row(std::array<std::uint8_t, 2>{}), Error);
    EXPECT_THROW(counter.add_row_bits({}), Error);
    EXPECT_THROW(RowCounter{0}, Error);
    EXPECT_THROW(RowCounter{kMaxStreamCols + 1}, Error);
}

/// Every board of one size, a few thousand at a time.
void check_all_boards(int rows, int cols) {
    Boards boards;
    std::vector<std::int64_t> expected;
    const std::uint64_t count = std::uint64_t{1} << (rows * cols);
    for (std::uint64_t layout = 0; layout < count; ++layout) {
        Board board(rows, cols);
        for (int row = 0; row < rows; ++row)
            board.set_row_bits(row, std::array{layout >> (row * cols)});
        const BbbvParts parts = reference::bbbv_parts(board);
        const StripCounts by_rows = count_in_strips(board, GroupsOf::kZeros, 1);
        if (bbbv_parts(board) != parts ||
            BbbvParts{by_rows.groups, by_rows.lone_numbers} != parts ||
            islands(board) != reference::islands(board) ||
            hints(board) != reference::hints(board)) {
            FAIL() << testing::PrintToString(board);
        }
        boards.push_back(std::move(board));
        expected.push_back(parts.bbbv());
        if (boards.size() < 4096 && layout + 1 < count) continue;
        ASSERT_EQ(bbbv_batch(boards), expected);
        boards.clear();
        expected.clear();
    }
}

TEST(Exhaustive, EveryBoardBelow4x5) {
    const int most_cells = SWEEPKIT_SANITIZED ? 12 : 19;
    for (int rows = 1; rows <= 5; ++rows) {
        for (int cols = 1; cols <= 5 && rows * cols <= most_cells; ++cols)
            check_all_boards(rows, cols);
    }
}

TEST(Exhaustive, Every4x5Board) {
    if (SWEEPKIT_SANITIZED) GTEST_SKIP() << "takes many minutes here; the plain build runs it";
    check_all_boards(4, 5);
}

TEST(Processor, TheCompilerFindsTheSameInstructionSets) {
#ifdef __x86_64__
    const auto offers = [](std::string_view name) {
        const std::vector targets = simd_targets();
        return std::find(targets.begin(), targets.end(), name) != targets.end();
    };
    EXPECT_EQ(offers("sse4"), __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("aes"));
    EXPECT_EQ(offers("avx2"), __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"));
    EXPECT_EQ(offers("avx512"),
              __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl"));
#else
    GTEST_SKIP();
#endif
}

}  // namespace
}  // namespace sweepkit::test
