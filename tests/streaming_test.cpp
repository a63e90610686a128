// The SIMD scanner against the plain one, across buffer boundaries and across threads.
#include "helpers.h"
#include "measure/reference.h"

namespace sweepkit::test {
namespace {

std::vector<Style> styles() {
    return {{},
            {"0", "1", " ", " \r\n"},
            {"0", "1", ","},
            {"0", "1", ""},
            {".", "*", ""},
            {"?", "x", "\t", "\r\n"}};
}

/// The boards, or else the fault with `shift` taken from its column.
std::string outcome(const std::string& text, const char* format, int shift) {
    try {
        return testing::PrintToString(boards_in(text, format));
    } catch (const Error& error) {
        const std::int64_t column = std::max<std::int64_t>(error.place().column - shift, 1);
        return std::to_string(error.place().line) + ':' + std::to_string(column) + error.cause();
    }
}

std::string indented(const std::string& rows) {
    return ' ' + replaced(replaced(replaced(rows, "\n", "\n "), "\r", "\r "), "\r \n", "\r\n");
}

// Indented rows match no pattern, so they all go through the plain scanner.
TEST(Scanner, EqualsThePlainOneOnGoodAndDamagedRows) {
    Random random(1);
    for (int i = 0; i < 3000; ++i) {
        const Style style = random.pick(styles());
        const int cols =
            random.pick(std::vector{3, 16, 32, 64, 128, 256}) + random.between(0, 2) - 1;
        const Board board = random.board(6, cols);
        std::string rows = rows_text(board, style);
        const char* const format = style.safe == "0" ? "matrix" : "grid";
        ASSERT_EQ(boards_in(size_line(board) + rows, format), Boards{board});

        // Half of the damage goes near the end of a row, where the kernel has its special cases.
        const int row_size = static_cast<int>(rows.size()) / 6;
        const int col = random.between(i % 2 == 0 ? 0 : std::max(row_size - 5, 0), row_size - 1);
        rows[random.between(1, 5) * row_size + col] =
            random.pick(std::string("0129 ,.*a\n\xB0", 11));
        ASSERT_EQ(outcome(size_line(board) + rows, format, 0),
                  outcome(size_line(board) + indented(rows), format, 1))
            << rows;
    }
}

TEST(Scanner, EqualsThePlainOneOnManyShortRows) {
    Random random(5);
    for (int i = 0; i < 120; ++i) {
        const Style style = random.pick(styles());
        const Board board =
            random.board(300, random.pick(std::vector{3, 15, 30, 62}) + random.between(0, 2), 206);
        std::string rows = rows_text(board, style);
        const char* const format = style.safe == "0" ? "matrix" : "grid";
        ASSERT_EQ(boards_in(size_line(board) + rows, format), Boards{board});
        const int size = static_cast<int>(rows.size());
        rows[random.between(size / 4, size - 1)] = random.pick(std::string("0129 ,.*a\n"));
        ASSERT_EQ(outcome(size_line(board) + rows, format, 0),
                  outcome(size_line(board) + indented(rows), format, 1))
            << rows;
    }
}

TEST(Streaming, AnyPiecesGiveTheSameAnswers) {
    Random random(2);
    for (const Style& style : styles()) {
        for (const int cols : {1, 63, 700, 70'000}) {
            const Board board = random.board(std::max(60'000 / cols, 3), cols, 90);
            const std::string text = size_line(board) + rows_text(board, style);
            const int most = random.pick(std::vector{7, 4096, 200'000});
            EXPECT_EQ(read_board(trickle(text, most, cols)), board);
            EXPECT_THAT(bbbvs_in(trickle(text, most, cols)),
                        testing::ElementsAre(reference::bbbv_parts(board).bbbv()));
            EXPECT_TRUE(rewritten(trickle(text, most, cols), "matrix", Content::kHints) ==
                        rows_text(board, {.mine = "9", .hints = true}));
        }
    }
}

TEST(Streaming, ABufferMayEndAtAnyByte) {
    const Board board = board_of("*../.../..*");
    const std::string boards =
        "3 3\r\n1\u30000\u30000\r\n0 0 0\r\n0 0 1\r\n\r\nNext\r\n3 3\r\n1 0 0\r\n0 0 0\r\n0 0 "
        "1\r\n";
    const Board first(10'000, 6);
    const std::string before = matrix_text(first);
    constexpr std::size_t kBuffer = 1 << 17;
    for (std::size_t shift = 0; shift <= boards.size(); ++shift) {
        // Within one board nothing looks far ahead, so its last rows meet the buffer's end.
        std::string text = before;
        text.insert(text.size() - 12, kBuffer - before.size() + 12 - shift % 14, '\n');
        EXPECT_EQ(boards_in(text + boards), (Boards{first, board, board})) << shift;
        EXPECT_EQ(read_boards(trickle(before + boards, static_cast<int>(shift) + 1, shift)),
                  (Boards{first, board, board}));
    }
}

TEST(Streaming, ManyBoardsOfManySizesKeepTheirOrder) {
    Random random(3);
    std::string text;
    std::vector<std::int64_t> expected;
    while (expected.size() < 1500) {
        const int rows = random.pick(std::vector{1, 9, 16, 16, 64, 65});
        const int cols = random.pick(std::vector{9, 30, 30, 64, 65});
        for (int i = random.between(1, rows > 16 ? 4 : 70); i > 0; --i) {
            const Board board = random.board(rows, cols);
            text += grid_text(board) + '\n';
            expected.push_back(reference::bbbv_parts(board).bbbv());
        }
    }
    EXPECT_EQ(bbbvs_in(input_of(text)), expected);

    std::vector<std::int64_t> before_fault;
    EXPECT_THROW(for_each_bbbv(input_of(text + "..!\n"),
                               [&](std::int64_t value) { before_fault.push_back(value); }),
                 Error);
    EXPECT_EQ(before_fault, expected);
}

class LargeFile : public testing::Test {
  protected:
    static constexpr int kRows = 3500;
    static constexpr int kCols = 1000;

    /// Where a row begins in `text`.
    [[nodiscard]] std::size_t row_at(int row) const {
        return size_line(board).size() + std::size_t{2} * kCols * row;
    }

    Board board = Random(4).board(kRows, kCols, 70);
    std::string text = matrix_text(board);
};

TEST_F(LargeFile, StripsJoinToTheSameCount) {
    const std::int64_t value = bbbv(board, 1);
    const TempFolder folder;
    std::string odd = text;
    odd.insert(row_at(2500), "\n  ");
    odd.insert(row_at(900) - 1, "\r");
    for (const std::string& content :
         {text, odd, text.substr(row_at(0)), text.substr(0, text.size() - 1)}) {
        const Input file = Input::file(folder.add("board", content));
        for (const int threads : {1, 2, 3, 8})
            EXPECT_THAT(bbbvs_in(file, threads), testing::ElementsAre(value));
    }
    EXPECT_THAT(bbbvs_in(input_of(text + text), 3), testing::ElementsAre(value, value));
}

TEST_F(LargeFile, TheFirstFaultIsReportedWhicheverStripItIsIn) {
    for (const int row : {kRows - 1, 2400, 1750, 200}) {
        text[row_at(row) + 10] = '?';
        for (const int threads : {1, 2, 3}) {
            EXPECT_THAT(error_of([&] { bbbvs_in(input_of(text), threads); }),
                        StartsWith("in:" + std::to_string(row + 2) + ":11: "));
        }
    }
}

TEST_F(LargeFile, ProgressCanCancel) {
    for (const int threads : {1, 3}) {
        Input input = input_of(text);
        input.set_progress([&](const Progress& so_far) {
            EXPECT_EQ(so_far.total, std::ssize(text));
            return so_far.done < so_far.total / 2;
        });
        EXPECT_THROW(bbbvs_in(input, threads), Cancelled);
    }
}

TEST_F(LargeFile, AFaultPastWhatCanBeHeldBackTearsTheOutput) {
    text[row_at(kRows - 1)] = '?';
    std::string written;
    BoardWriter writer([&](std::string_view bytes) { written += bytes; }, "", Content::kHints);
    EXPECT_THROW(writer.copy(input_of(text)), Error);
    writer.finish();
    EXPECT_TRUE(writer.torn());
    EXPECT_TRUE(written.ends_with('\n'));
}

TEST(Streaming, AFileThatShrinksGivesNoNumber) {
    const TempFolder folder;
    const std::string rows = rows_text(Random(1).board(4000, 1000, 200));
    for (const int threads : {1, 4}) {
        // What is left is whole rows, and so would pass for a board.
        for (const std::size_t left : {rows.size() / 8, rows.size() / 2, rows.size() - 2000}) {
            const std::string path = folder.add("board.txt", rows);
            Input input = Input::file(path);
            input.set_progress([&](const Progress&) {
                std::filesystem::resize_file(path, left);
                return true;
            });
            EXPECT_THAT(error_of([&] { bbbvs_in(input, threads); }), HasSubstr("the file shrank"));
        }
    }
}

}  // namespace
}  // namespace sweepkit::test
