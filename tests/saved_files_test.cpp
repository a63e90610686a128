// Files as people save them give the same boards as clean ones.
#include "helpers.h"

namespace sweepkit::test {
namespace {

const Board& sample() {
    static const Board board = board_of("...../..*../*...*/.**..");
    return board;
}

void expect_sample(const std::string& text) {
    SCOPED_TRACE(testing::PrintToString(text));
    Boards boards;
    EXPECT_EQ(error_of([&] { boards = boards_in(text); }), "no error");
    EXPECT_EQ(boards, Boards{sample()});
}

/// Text of ASCII in units of two or four bytes.
std::string widened(const std::string& text, int unit, bool big_endian, bool marked) {
    std::string bytes;
    const auto add = [&](unsigned code) {
        for (int i = 0; i < unit; ++i)
            bytes += static_cast<char>(code >> 8 * (big_endian ? unit - 1 - i : i));
    };
    if (marked) add(0xFEFF);
    for (const char byte : text) add(byte);
    return bytes;
}

std::vector<std::string> clean_texts() {
    std::vector<std::string> texts{rows_text(sample()), size_line(sample()) + grid_text(sample())};
    for (const char* format :
         {"matrix", "grid", "uva", "json", "exercism", "mbf-hex", "link", "mine", "board"}) {
        texts.push_back(write_board(sample(), format));
    }
    for (const char* format : {"matrix", "grid", "uva"}) {
        texts.push_back(write_board(sample(), format, Content::kHints));
    }
    return texts;
}

TEST(SavedFiles, LineEnds) {
    for (const std::string& text : clean_texts()) {
        for (const char* ending : {"\r\n", "\r", "\r\r\n", "  \n", "\t\r\n", "\u00A0\n", "\n  "}) {
            expect_sample(replaced(text, "\n", ending));
        }
        expect_sample(text.substr(0, text.size() - 1));
        expect_sample("\n \n" + text + "\n\t\n\n");
        expect_sample(text + "\x1A");
    }
}

TEST(SavedFiles, Encodings) {
    for (const std::string& text : clean_texts()) {
        expect_sample("\xEF\xBB\xBF" + text);
        for (int form = 0; form < 8; ++form) {
            expect_sample(widened(replaced(text, "\n", "\r\n"), form < 4 ? 2 : 4, form % 2 == 0,
                                  form % 4 < 2));
        }
    }
    const Board large = Random(1).board(300, 300, 200);
    EXPECT_EQ(read_board(trickle(widened(matrix_text(large), 2, false, true), 999, 1)), large);
}

TEST(SavedFiles, Separators) {
    for (const char* gap : {",", ";", "\t", ", ", "  ", "\u00A0", "\u3000", "\uFF0C", ""}) {
        const std::string rows = rows_text(sample(), {.separator = gap});
        expect_sample(rows);
        expect_sample(size_line(sample()) + rows);
        if (*gap != '\0') expect_sample(replaced(matrix_text(sample()), " ", gap));
        expect_sample(rows_text(sample(), {".", "*", gap}));
        expect_sample(rows_text(sample(), {.mine = "9", .separator = gap, .hints = true}));
    }
}

TEST(SavedFiles, Spreadsheets) {
    const std::string rows = rows_text(sample(), {.separator = ","});
    expect_sample(rows_text(sample(), {"\"0\"", "\"1\"", ","}));
    expect_sample(rows_text(sample(), {"0.0", "1.0", ";"}));
    expect_sample(rows_text(sample(), {"0.000000000000000000e+00", "1.000000000000000000e+00"}));
    expect_sample(rows_text(sample(), {"0E+00", "1E+00", ","}));
    expect_sample("4,5,,,\n" + rows);
    expect_sample("\"4\",\"5\",\"\"\n,,,,\n" + rows + ",,,,\n,,,,\n");
    expect_sample(replaced(rows, "\n", ",,\n"));
    expect_sample(replaced(rows, "\n", "\n,,,,\n"));
    expect_sample(replaced(rows, "0,0\n1", "0,0\n\n1"));
    expect_sample(rows_text(sample(), {.separator = ",", .indent = ",,"}));
    expect_sample("sep=,\nA,B,C,D,E\n" + rows);
    expect_sample("My board,,,,\n,,,,\n" + rows);
    expect_sample("col1,col2,col3,col4,col5\n" + rows);
}

TEST(SavedFiles, TitlesAndComments) {
    for (const std::string& text : clean_texts()) {
        for (const char* title :
             {"Board 1", "Expert 16x30/99, 2026-01-05 10:01", "# 4 5", "#", "########", "# *....",
              "扫雷", "Démineur", "Test", "*** My board ***", "Game 1001",
              "Minesweeper\n===========\n", "# a\n\n# b\nTitle", "\xC9\xA8\xC0\xD7",
              "From https://example.org/page?x=1", "[Expert]", "Level 3:", "A 4 by 5 board",
              "1st try"}) {
            expect_sample(title + ('\n' + text));
        }
        expect_sample(text + "# the end\n");
        expect_sample("```text\n" + text + "```\n");
    }
    EXPECT_EQ(boards_in("First\n*.\n\nSecond\n.*\n# third\n..\n"),
              (Boards{board_of("*."), board_of(".*"), board_of("..")}));
}

TEST(SavedFiles, ATitleUnderTheSizeOrCount) {
    const Board nine = Random(2).board(9, 9, 200);
    for (const std::string title : {"# Exported by Xmines 1.0\n", "Example, text export\n\n"}) {
        expect_sample(size_line(sample()) + title + rows_text(sample()));
        expect_sample(size_line(sample()) + title + rows_text(sample(), {.separator = ","}));
        expect_sample(size_line(sample()) + title + grid_text(sample()));
        EXPECT_EQ(format_of(size_line(sample()) + title + grid_text(sample()) + "0 0\n"), "uva");
        EXPECT_EQ(boards_in("1\n" + title + rows_text(nine, {"_", "*"})), Boards{nine});
        EXPECT_EQ(boards_in(replaced("1\n9\n", "\n", "\n" + title) + grid_text(nine)),
                  Boards{nine});
    }
}

TEST(SavedFiles, OtherSymbols) {
    for (const char* mine : {"x", "X"}) {
        for (const char* safe : {".", "?", "_"})
            expect_sample(rows_text(sample(), {safe, mine, ""}));
        expect_sample(rows_text(sample(), {.mine = mine, .hints = true}));
        expect_sample(size_line(sample()) + rows_text(sample(), {".", mine, " "}));
        const Board nine = Random(2).board(9, 9, 200);
        EXPECT_EQ(boards_in("1\n" + rows_text(nine, {"_", mine})), Boards{nine});
    }
    expect_sample(rows_text(sample(), {.safe = ".", .mine = "*", .separator = "", .hints = true}));
    EXPECT_EQ(boards_in("1x2x1\n11211\n"), Boards{board_of(".*.*./.....")});
}

TEST(SavedFiles, AllCellsOnOneLine) {
    const std::string cells = rows_text(sample(), {.line_end = " "});
    expect_sample("4 5\n" + cells);
    expect_sample("4 5 " + cells + "\n");
    expect_sample("4 5\n" + rows_text(sample(), {"0", "1", "", ""}) + "\n");
    const Board large = Random(3).board(400, 300, 100);
    EXPECT_EQ(boards_in("400 300 " + rows_text(large, {.line_end = " "})), Boards{large});
    EXPECT_EQ(boards_in("400 300\n" + rows_text(large, {.line_end = " "}) + "\n"), Boards{large});
}

TEST(SavedFiles, EmptyLines) {
    expect_sample(replaced(matrix_text(sample()), "\n", "\n\n"));
    expect_sample(replaced(rows_text(sample()), "\n", "\n\n"));
    EXPECT_EQ(boards_in(rows_text(sample()) + "\n" + rows_text(sample())), Boards(2, sample()));
    EXPECT_EQ(boards_in(matrix_text(sample()) + matrix_text(sample())), Boards(2, sample()));
}

TEST(Detection, TheJudgeWinsATinyInput) {
    EXPECT_EQ(boards_in("1 1\n1\n"), Boards{board_of("*")});
    EXPECT_EQ(boards_in("1 2\n1 0\n"), Boards{board_of("*.")});
    EXPECT_EQ(boards_in("1 1\n1 0\n"), Boards{board_of("**/*.")});
    EXPECT_EQ(boards_in("1 1 0\n"), Boards{board_of(".")});
    EXPECT_EQ(boards_in("1 1 0\n", "matrix"), Boards{board_of("**.")});
    EXPECT_EQ(boards_in("0\n", "matrix"), Boards{board_of(".")});
    EXPECT_EQ(boards_in("1\n1\n*\n"), Boards{board_of("*")});
    EXPECT_EQ(boards_in("1\n0\n1\n"), Boards{board_of("*/./*")});
    EXPECT_EQ(boards_in("10\n01\n"), Boards{board_of("*./.*")});
    EXPECT_EQ(boards_in("2 2\n* *\n. .\n"), Boards{board_of("**/..")});
}

TEST(Detection, AmbiguityNamesTheReadingsAndTheFlag) {
    for (const char* text : {"0 0\n", "1 1\n", "9 9\n", "1\n", "10\n", "10100000\n", "* *\n* *\n",
                             "0 1 0\n0 0 0\n\n1 0 0\n"}) {
        const std::string error = reading_error(text);
        EXPECT_THAT(error, HasSubstr("either")) << text;
        EXPECT_THAT(error, HasSubstr("set_format(")) << text;
    }
    EXPECT_EQ(boards_in("10100000\n", "mbf"), Boards{Board(16, 16)});
    EXPECT_EQ(boards_in("10100000\n", "matrix"), Boards{board_of("*.*.....")});
    EXPECT_EQ(boards_in("0 1 0\n0 0 0\n\n1 0 0\n", "matrix").size(), 2U);
}

}  // namespace
}  // namespace sweepkit::test
