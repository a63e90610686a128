// Each fault is reported with its place and its cause.
#include "helpers.h"

namespace sweepkit::test {
namespace {

using namespace std::string_literals;

struct Fault {
    std::string text;
    const char* place;
    const char* cause;
    const char* format = "";
};

void expect_faults(const std::vector<Fault>& faults) {
    for (const Fault& fault : faults) {
        SCOPED_TRACE(testing::PrintToString(fault.text.substr(0, 300)));
        const std::string error = reading_error(fault.text, fault.format);
        EXPECT_THAT(error, StartsWith("in:"s + fault.place + ": "));
        EXPECT_THAT(error, HasSubstr(fault.cause));
        EXPECT_EQ(
            error_of([&] { rewritten(input_of(fault.text, fault.format), "", Content::kHints); }),
            error);
    }
}

std::string lines(int count, const std::string& line) {
    std::string text;
    for (int i = 0; i < count; ++i) text += line + '\n';
    return text;
}

TEST(BadInput, Rows) {
    expect_faults({
        {"3 3\n0 0 0\n0 1 0\n", "4:1", "a row is missing: the board ends after 2 rows, expected 3"},
        {"3 3\n", "2:1", "a row is missing"},
        {"2 3\n0 0 0\n0 1 0\n0 0 0\n", "4:1", "an extra row"},
        {"2 2\n0 0\n0 1\n\n1 1\n", "5:1", "an extra row"},
        {"2 2\n0 0\n0 1\n0 0\n", "4:1", "an extra row"},
        {"2 3\n0 0 0\n0 1\n", "3:4", "the row has 2 cells, expected 3"},
        {"2 3\n0 0 0\n0 1 0 0 1\n", "3:7", "the row has 5 cells, expected 3"},
        {"2 3\n0 0 0 0\n0 1\n", "2:7", "the row has 4 cells, expected 3"},
        {"2 3\n0 0 0 0 1\n", "2:10", "the line has 5 cells, expected 3 for a row or 6"},
        {"2 3\n0 0 0 0 1 0 0\n", "2:12", "the line has 7 cells"},
        {"2 3\n0 0 0 0 1 0\n0 0 0\n", "3:1", "an extra row"},
        {"0 0 0\n0 1\n", "2:4", "expected 3 as on line 1"},
        {"...\n....\n", "2:4", "the row has 4 cells"},
        {"2 3\n...\n2 3\n...\n...\n0 0\n", "3:1", "a row is missing"},
        {"1 3\n...\n0 0\n1 1\n", "4:1", "nothing after the closing"},
    });
}

TEST(BadInput, SwappedSize) {
    expect_faults({
        {"30 16\n" + rows_text(Board(16, 30)), "2:33", "the size '30 16' looks swapped"},
        {"16 30\n" + rows_text(Board(30, 16)), "2:32", "the size '16 30' looks swapped"},
        {"4 2\n....\n....\n", "2:3", "looks swapped"},
        {"1 3\n0\n1\n0\n", "2:2", "looks swapped"},
    });
}

TEST(BadInput, StrayCharacters) {
    expect_faults({
        {"2 3\n0 a 0\n0 1 0\n", "2:3", "unexpected 'a', expected 0 or 1"},
        {"2 3\n0 1 0\n0 2 0\n", "3:3", "unexpected '2', expected 0 or 1"},
        {"2 3\n0 1 0\n0 x 0\n", "3:3", "unexpected 'x', expected 0 or 1"},
        {"3 3\n0 0 0\n0 x 0\n0 0 0\n", "3:3", "unexpected 'x'"},
        {"2 3\n0 9 0\n0 1 0\n", "2:3", "unexpected '9', expected 0 or 1"},
        {"3 3\n0 1 0\n0 0 0\n0 * 0\n", "4:3", "unexpected '*'"},
        {"2 3\n0 1 0\n0 . 0\n", "3:3", "unexpected '.'"},
        {"2 3\n0 1 0\n0 -1 0\n", "3:3", "unexpected '-1'"},
        {"2 3\n0 1 0\n0 10 0\n", "3:3", "more than one character"},
        {"2 3\n0 1 0\n0 0.5 0\n", "3:4", "unexpected '.'"},
        {"0,1,0\n0,,0,1\n", "2:4", "an empty cell"},
        {"0,1,0\n,0,0,1\n", "2:2", "an empty cell"},
        {"1 3\n0\u3000€\u30000\n", "2:3", "U+20AC"},
        {"1 3\n0 \0 0\n"s + "\n", "2:3", "byte 0x00"},
        {"2 3\n0 0 0\n0 \x1b 0\n", "3:3", "byte 0x1b"},
        {"..*\n.o.\n", "2:2", "unexpected 'o', expected '.' or '*'"},
        {"1 3\n0 1 0\nTotal: 1\n", "3:1", "text with no board after it"},
        {"\xFF\xFE.\0.\0\n\0.\0\0\xD8"s, "2:2", "U+FFFD"},
    });
}

TEST(BadInput, Sizes) {
    expect_faults({
        {"0 5\n", "1:1", "the number of rows is 0, expected at least 1"},
        {"3 0\n", "1:3", "the number of columns is 0"},
        {"-2 3\n0 0 0\n", "1:1", "is -2"},
        {"2 -3\n0 0 0\n", "1:3", "is -3"},
        {"2\n0 0 0\n0 0 0\n", "1:2", "expected the number of columns"},
        {"2 e\n0 0 0\n0 0 0\n", "1:3", "unexpected 'e'"},
        {"2.5 3\n0 0 0\n", "1:2", "unexpected '.'"},
        {"2 4 10\n0 0 0 0\n0 0 0 0\n", "1:1", "the header has 10 mines but the rows have 0"},
        {"1000000000 1000000000\n0 0\n", "1:1", "past the limit of 2^24"},
        {"1000000000000 1000000\n0 0\n", "1:1", "past the limit of 2^56 cells"},
        {"99999999999999999999999999 1\n0\n", "1:1", "past the limit"},
        {"1000000000 16777216\n0 0\n", "2:4", "the row has 2 cells"},
    });
    EXPECT_THAT(error_of([] { boards_in("9999999999 1\n0\n"); }), HasSubstr("2^32 cells"));
}

TEST(BadInput, NoBoard) {
    expect_faults({
        {"", "1:1", "empty"},
        {"\xEF\xBB\xBF \n\n", "3:1", "empty"},
        {"# only a comment\n", "2:1", "empty"},
        {"Some words\nand more\n", "1:1", "text with no board after it"},
        {"\x7F"
         "ELF\2\1\1\0\0\0"s,
         "1:1", "binary"},
        {"\x8AMNG\r\n\x1A\n\0\0\0\x1CMHDR"s, "3:1", "binary"},
        {std::string(100, '\0'), "1:1", "binary data"},
    });
    EXPECT_THAT(error_of([] { (void)read_boards(input_of("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s)); }),
                HasSubstr("PNG"));
    EXPECT_EQ(error_of([] { (void)read_boards(Input::file("no/such\x1b")); }),
              "no/such\\x1b: cannot open: No such file or directory");
    EXPECT_THAT(error_of([] { (void)read_board(input_of("*\n\n.\n")); }), HasSubstr("several"));
    EXPECT_THAT(error_of([] { (void)read_board(input_of("0\n")); }), HasSubstr("no boards"));
}

TEST(BadInput, CountedBoards) {
    const std::string row = "_ _ _ _ * _ _ _ _";
    expect_faults({
        {"2\n" + lines(9, row), "11:1",
         "a board is missing: the input ends after 1 board, expected 2"},
        {"1\n" + lines(8, row), "10:1", "a row is missing"},
        {"1\n" + lines(10, row), "11:1", "an extra row"},
        {"0\n" + lines(9, row), "2:1", "an extra row"},
        {"-1\n" + lines(9, row), "1:1", "is -1"},
        {"2\n" + lines(8, row) + "\n" + lines(10, row), "10:1", "a row is missing"},
        {"1\n_ _ _\n" + lines(8, row), "2:6", "the row has 3 cells, expected 9"},
        {"1\n" + row + "\n_ _ . _ _ _ _ _ _\n" + lines(7, row), "3:5", "expected '_' or '*'"},
        {"1000000000000\n" + lines(9, row), "11:1", "a board is missing"},
        {"2\n4\n....\n....\n4\n", "5:1", "a row is missing"},
        {"1\n2\n...\n...\n", "3:3", "the row has 3 cells"},
        {"1\n0\n.\n", "2:1", "the side of a board is 0"},
    });
}

TEST(BadInput, HintsThatContradictTheMines) {
    expect_faults({
        {"111\n1*1\n121\n", "3:2", "the hint at cell (2, 1) is 2, but it touches 1 mine"},
        {"111\n1*1\n110\n", "3:3", "cell (2, 2) is 0"},
        {"1 1 1\n1 9 1\n0 1 1\n", "3:1", "cell (2, 0) is 0"},
        {"...\n.1.\n...\n", "2:2", "cell (1, 1) is 1, but it touches 0 mines"},
        {lines(50, "0 0 0") + "9 2 9\n", "50:1", "cell (49, 0) is 0"},
        {"[[1,-1],\n [1, 2]]", "2:6", "cell (1, 1) is 2"},
        {R"(["2*"])", "1:3", "cell (0, 0) is 2"},
        {"2x1x1\n2M\n", "2:1", "cell (0, 0) is 2"},
        {replaced(write_board(board_of("*."), "board"), "*1", "*3"), "10:2", "cell (0, 1) is 3"},
    });
}

TEST(BadInput, ADamagedRowIsNoTitle) {
    expect_faults({
        {"..o..\n..*..\n", "1:3", "unexpected 'o'"},
        {"..ab.\n..*..\n", "1:3", "unexpected 'a'"},
        {"ab*..\n..*..\n", "1:1", "unexpected 'a'"},
        {"..*..oops..\n..*..\n", "1:6", "unexpected 'o'"},
        {"ooooo\n..*..\n", "1:1", "unexpected 'o'"},
        {"#.*..\n..*..\n", "1:1", "unexpected '#'"},
        {"NaN 0 1\n0 0 1\n", "1:1", "unexpected 'N'"},
        {"#N/A,0,1\n0,0,1\n", "1:1", "unexpected '#'"},
        {"0 1 oops 0\n0 0 1\n", "1:5", "if this is a title, make it a comment"},
        {"0,1,n/a\n0,0,1\n", "1:5", "unexpected 'n'"},
        {"*..\n...\n\nab.\n...\n", "4:1", "unexpected 'a'"},
    });
}

TEST(BadInput, NoStrayCharacterGoesUnseen) {
    const Board board = board_of("..*../*..../...../...*.");
    const Board nine = Random(1).board(9, 9, 150);
    for (const std::string& text :
         {matrix_text(board), rows_text(board), rows_text(board, {.separator = ","}),
          rows_text(board, {.separator = ""}), grid_text(board), write_board(board, "uva"),
          write_board(board, "grid", Content::kHints), write_board(board, "mine"),
          write_board(nine, "underscore"), write_board(nine, "kickstart")}) {
        for (std::size_t at = 0; at < text.size(); ++at) {
            for (const char stray : {'o', 'Z', '!', '#', '-', '\0', '\xE9'}) {
                std::string damaged = text;
                damaged[at] = stray;
                // A size line that has become a comment is no loss.
                Boards boards;
                if (error_of([&] { boards = boards_in(damaged); }) == "no error") {
                    EXPECT_EQ(boards, boards_in(text)) << damaged;
                }
            }
        }
    }
}

TEST(BadInput, Json) {
    expect_faults({
        {"[[0,1],[0]]", "1:10", "the row has 1 cell, expected 2"},
        {"[[0,1],[0,0,0]]", "1:13", "too long"},
        {"[[0,1],\n[0,0]", "2:5", "not JSON"},
        {"[[0,1]]\n[[0,,1]]", "2:5", "not JSON"},
        {"[[0,1]] x", "1:9", "the end of the line"},
        {"[[0,12]]", "1:5", "expected a cell"},
        {"[[0,1e999]]", "1:5", "unexpected '1e999'"},
        {"[[0,null]]", "1:5", "unexpected 'null'"},
        {"[0,1]", "1:1", "one flat list"},
        {R"([" a"])", "1:4", "unexpected 'a'"},
        {R"({"rows":1})", "1:1", "found an object"},
        {std::string(100'000, '['), "1:17", "unexpected '['"},
    });
}

TEST(BadInput, Mbf) {
    expect_faults({
        {"\5\3\0\2\0\0"s, " byte 6", "ends early, expected 8 bytes", "mbf"},
        {"\5\3\0\0\0"s, " byte 4", "goes on", "mbf"},
        {"\5\3\0\1\5\0"s, " byte 4", "cell (0, 5) is off the 3x5 board", "mbf"},
        {"\5\3\0\2\1\1\1\1"s, " byte 6", "listed twice", "mbf"},
        {"\0\3\0\0"s, " byte 0", "the width is 0", "mbf"},
        {"\5\3\0\2\0\0"s, "1:1", "if it is MBF, at byte 6 the data ends early"},
        {"05 03 00 02 00 00\n", "1:18", "ends early"},
        {"05 03 00 01 00 0\n", "1:17", "a hex digit"},
        {"05 03 00 01 00 0g\n", "1:17", "unexpected 'g'"},
        {"05 03 00 00 01\n", "1:13", "goes on"},
    });
}

TEST(BadInput, Links) {
    expect_faults({
        {"?b=53&m=g2", "1:11", "cut short: 'm' has 2 characters, expected 3"},
        {"?b=53&m=gw0", "1:10", "expected 0-9 or a-v"},
        {"?b=53&m=g201", "1:12", "past the last cell"},
        {"?b=5100&m=0", "1:4", "no size"},
        {"?b=&m=0", "1:4", "no size"},
        {"?b=53&", "1:7", "cut short"},
        {"https://example.org/", "1:1", "only names a page", "link"},
    });
}

TEST(BadInput, GameFiles) {
    const std::string file = write_board(board_of("*./.."), "board");
    expect_faults({
        {"2x2x1\n1H\nHH\n", "1:5", "a position that hides mines has no layout"},
        {"2x2x1\nMM\nHH\n", "1:5", "the header has 1 mine but the rows show 2"},
        {"2x2x1\nMH\n", "3:1", "a row is missing"},
        {"2x2x1\nMH\nHZ\n", "3:2", "unexpected 'Z'"},
        {"2x1x1\nMH\nHH\n", "3:1", "an extra row"},
        {"0x1x1\nM\n", "1:1", "the width is 0"},
        {replaced(file, "mines: 1", "mines: 2"), "6:1", "the header has 2 mines"},
        {replaced(file, "rows: 2\n", ""), "8:1", "the header is not whole"},
        {replaced(file, "rows: 2", "rows: two"), "4:7", "unexpected 't'"},
        {replaced(file, "[real]", "[view]"), "12:1", "no [real] section"},
        {file + "11\n", "12:1", "an extra row"},
        {file + file, "15:1", "an extra row"},
    });
}

TEST(BadInput, AnMbfWithAMineOffTheBoardIsNoReplay) {
    // Narrow boards begin like an EVF, and those 35 to 63 wide like an AVF.
    for (int cols = 1; cols < 70; ++cols) {
        for (const int rows : {1, 3, 9}) {
            const std::string file{
                static_cast<char>(cols), static_cast<char>(rows), 0, 2, 0, 0, 80, 4};
            const std::string first{
                static_cast<char>(cols), static_cast<char>(rows), 0, 2, 80, 4, 0, 0};
            EXPECT_THAT(reading_error(file), HasSubstr("byte 6: the mine at cell (4, 80) is off"));
            EXPECT_THAT(reading_error(first), HasSubstr("byte 4: the mine at cell (4, 80) is off"));
        }
    }
}

}  // namespace
}  // namespace sweepkit::test
