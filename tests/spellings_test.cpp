// Boards as people write them, and what must not be taken for one.
#include "helpers.h"

namespace sweepkit::test {
namespace {

const Board& spelled_board() {
    static const Board board = board_of("*...../....*./....../...*.*");
    return board;
}

Input input_with(const std::string& text, const ReadOptions& options) {
    return input_of(text).set_options(options);
}

void expect_boards(const std::vector<std::pair<std::string, std::string>>& cases) {
    for (const auto& [text, picture] : cases) {
        Boards boards;
        EXPECT_EQ(error_of([&, &text = text] { boards = boards_in(text); }), "no error") << text;
        EXPECT_EQ(boards, Boards{board_of(picture)}) << text;
    }
}

void expect_errors(const std::vector<std::pair<std::string, std::string>>& cases) {
    for (const auto& [text, start] : cases)
        EXPECT_THAT(reading_error(text), StartsWith("in:" + start)) << text;
}

TEST(Spellings, EveryFileHoldsTheSameBoardHoweverItIsSaved) {
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(SWEEPKIT_SPELLINGS)) {
        const std::string text = read_file(entry.path());
        for (const std::string& saved :
             {text, "\uFEFF" + replaced(text, "\n", "\r\n"), "Board 1\n\n" + text + "\n\n",
              "```\n" + text + "\n```\n", replaced(text, "\n", " \n")}) {
            expect_boards({{saved, "*...../....*./....../...*.*"}});
        }
        EXPECT_EQ(read_board(trickle(text, 3, 1)), spelled_board());
        ++files;
    }
    EXPECT_EQ(files, 18);
}

TEST(Spellings, Alphabets) {
    expect_boards({{"F10\n110\n000\n", "*../.../..."},
                   {"*00\n00*\n", "*../..*"},
                   {"9 1 .\n1 1 .\n", "*../..."},
                   {"💣⬛\n⬛⬛\n", "*./.."},
                   {"⬛⬜\n⬜⬜\n", "*./.."},
                   {"🚩2💥\n121\n", "*.*/..."},
                   {"M1B\nE1B\n", "*../..."},
                   {"tRuE,false\nFALSE,False\n", "*./.."},
                   {"\\* .\n. .\n", "*./.."},
                   {">!💣!< >!1!<\n>!1!< >!1!<\n", "*./.."},
                   {"[*][1][ ]\n[1][1][ ]\n", "*../..."},
                   {"1,0\t0,0\t0,0\n0,0\t0,0\t1,0\n", "*../..*"},
                   {"\"1,0\",\"0,0\"\n\"0,0\",\"0,0\"\n", "*./.."}});
    expect_errors({{"■■\n■■\n", "1:1: '■' is either a mine or a safe cell"},
                   {"#...\n..*.\n#..#\n", "2:3: unexpected '*'"},
                   {"0,0;0,5\n0,0;1,0\n", "1:5: unexpected '0,5'"},
                   {"💣1️⃣0️⃣\n1️⃣2️⃣0️⃣\n", "2:4: the hint at cell (1, 1) is 2"}});
}

TEST(Spellings, NothingThatCouldBeCellsIsDroppedOrJoined) {
    expect_boards({{",,,\n,,1,\n,,1,\n,,,\n", "..../..*./..*./...."},
                   {"```csv\n,,\n,1,\n,,\n```\n", ".../.*./..."},
                   {"0 1 0; 1 0 0; 0 0 0\n", ".*./*../..."},
                   {"matrix(c(0,1,0, 0,0,1), nrow=3)\n", "../*./.*"},
                   {"cbind(c(0,1,0), c(0,0,1))\n", "../*./.*"},
                   {"A = [0 1 0\n     1 0 0];\n", ".*./*.."},
                   {"> *...\n> ..*.\n", "*.../..*."},
                   {"F T F\nT F F\n", ".*./*.."},
                   {"#####\n#*..#\n#...#\n#####\n", "*../..."},
                   {"*..\n...\nWhat is its 3BV?\n", "*../..."}});
    expect_errors({{R"({"mines":5,"board":[[0,0,1],[1,0,0]]})", "1:20: the header has 5 mines"},
                   {",,,\n,,NaN,\n,,1,\n,,,\n", "2:3: unexpected 'NaN'"},
                   {"n/a,,1,\n,,1,\n,,,\n", "1:1: unexpected 'n/a'"},
                   {",,,\nMy board,,,\n,,,\n,,1,\n,,1,\n", "3:1: some of this text is either"}});
}

TEST(Spellings, AFileOfAnotherKindIsNamed) {
    using namespace std::string_literals;
    for (const auto& [file, kind] : std::vector<std::pair<std::string, std::string>>{
             {"PK\3\4"s + std::string(26, '\0') + "[Content_Types].xml", "save the sheet as CSV"},
             {"\x93NUMPY\1\0v\0{'descr': '<i8'}"s, "numpy.savetxt"},
             {"<!DOCTYPE html>\n<table><tr><td>1</td></tr></table>\n", "HTML"},
             {"II*\0\x08\0\0\0"s, "TIFF"},
             {"\0\0\0\030ftypheic\0\0\0\0"s, "save it as PNG"},
             {"https://minesweeper.online/game/1234567890\n", "has no board in it"}}) {
        EXPECT_THAT(reading_error(file), HasSubstr(kind));
        EXPECT_THAT(reading_error(file), testing::Not(HasSubstr("symbol")));
    }
}

TEST(Spellings, HintsAnswerInKind) {
    EXPECT_EQ(hints_text("2 3\n#..\n...\n"), "#10\n110\n");
    EXPECT_EQ(hints_text("2 3\n###\n###\n"), "###\n###\n");
    EXPECT_EQ(hints_text("２ ２\n１ ０\n０ ０\n"), "9 1\n1 1\n");
    EXPECT_EQ(hints_text("[[1 0]\n [0 0]]"), "[[-1,1],[1,1]]\n");
    EXPECT_EQ(hints_text("1 2\nME\n1 1\nE\n0 0\n"), "Field #1:\n*1\n\nField #2:\n0\n");
    const Board nine = Random(1).board(9, 9, 150);
    EXPECT_EQ(hints_text("1\n" + rows_text(nine, {"＿", "＊"})),
              hints_text("1\n" + rows_text(nine, {"_", "*"})));
}

TEST(Spellings, OwnSymbols) {
    const std::string error = reading_error("Q..\n...\n");
    for (const char* option : {".mine_symbol", ".safe_symbol", ".covered_symbol"})
        EXPECT_THAT(error, HasSubstr(option));
    const Board board = board_of("*../...");
    EXPECT_EQ(read_board(input_with("Q..\n...\n", {"Q"})), board);
    EXPECT_EQ(read_board(input_with("abb\nbbb\n", {"a", "b"})), board);
    EXPECT_EQ(read_board(input_with("yes no no\nno no no\n", {"yes", "no"})), board);
    EXPECT_EQ(read_board(input_with("2 3\n0 1 1\n1 1 1\n", {"0", "1"})), board);
    EXPECT_EQ(read_board(input_with("+==\n===\n", {"+", "="})), board);
    EXPECT_THAT(error_of([] { input_with("", {"a", "a"}); }), HasSubstr("two meanings"));
}

TEST(Spellings, Headers) {
    expect_boards(
        {{"3\n*..\n...\n...\n", "*../.../..."},
         {"3\n111\n1*1\n111\n", ".../.*./..."},
         {"1\n2\n1 0\n0 0\n", "*./.."},
         {"2 3 1\n1 0 0\n0 0 0\n", "*../..."},
         {"2 3 2\n* * *\n", ".../***"},
         {"2x3\n*..\n...\n", "*../..."},
         {"10 10 10\n" + rows_text(board_where(10, 10, [](Cell cell) { return cell.row == 0; })),
          "**********" + replaced("/////////", "/", "/..........")}});
    EXPECT_EQ(boards_in("2\n1 2\n#.\n2 1\n.\n#\n"), (Boards{board_of("*."), board_of("./*")}));
    expect_errors(
        {{"2 3 2\n*..\n...\n", "1:1: the header has 2 mines but the rows have 1"},
         {"2\n1 2\n#.\n", "4:1: a board is missing"},
         {"3\n*..\n...\n", "4:1: a row is missing"},
         {R"({"rows": 3, "cols": 2, "board": [[1, 0], [0, 0]]})", "1:50: a row is missing"}});
}

TEST(Spellings, Coordinates) {
    expect_boards({{"2 3 2\n0 0\n1 2\n", "*../..*"},
                   {"2 3 2\n1,1\n2,3\n", "*../..*"},
                   {"2 3\n2\n0 0\n1 2\n", "*../..*"},
                   {"2 3 2\n(0, 0)\n(1, 2)\n", "*../..*"},
                   {R"({"rows": 2, "cols": 3, "mines": [[0, 0], [1, 2]]})", "*../..*"},
                   {"2 3 0\n", ".../..."}});
    expect_errors({{"3 3 1\n1 2\n", "2:1: these coordinates fit the board whether"},
                   {"3 3 2\n2 1\n1 2\n", "2:1: these coordinates fit the board whether"},
                   {"3 3 2\n0 0\n3 3\n", "3:1: the mine at 3,3 is off the 3x3 board"},
                   {"3 3 2\n0 0\n0 0\n", "3:1: the mine at cell (0, 0) is listed twice"},
                   {"3 3 2\n0 0\n", "3:1: the header has 2 mines but the list ends after 1"},
                   {"3 3 1\n0 0\n0 2\n", "3:1: an extra line"},
                   {"2 2 2\n1 0\n0 1\n", "1:1: the pairs under this size are either"}});
    EXPECT_EQ(read_board(input_with("3 3 1\n1 2\n", {.origin = 0})), board_of(".../..*/..."));
    EXPECT_EQ(read_board(input_with("3 3 1\n1 2\n", {.origin = 1})), board_of(".*./.../..."));
}

TEST(Spellings, Frames) {
    for (const char* text : {
             "array([[1., 0., 0.],\n       [0., 0., 0.]], shape=(2, 3), dtype=float32)",
             "[[np.int64(1), np.int64(0), np.int64(0)], [np.int64(0), np.int64(0), np.int64(0)]]",
             ">>> b\n['*..', '...']\n",
             "['*', '.', '.']\n['.', '.', '.']\n",
             "int b[2][3] = { // rows\n  {1, 0, 0}, /* top */\n  {0, 0, 0}\n};\n",
             R"({"tags": ["easy"], "size": [2, 3], "data": {"board": "*..\n..."}})",
             R"([["\ud83d\udca3", "\u2b1c", "\u2b1c"], ["\u2b1c", "\u2b1c", "\u2b1c"]])",
             "     0  1  2\nrow\n0    1  0  0\n1    0  0  0\n\n[2 rows x 3 columns]\n",
             ";0;1;2\n0;1,0;0,0;0,0\n1;0,0;0,0;0,0\n",
             ",A,B,C\n0,1,0,0\n1,0,0,0\n",
             "   ABC\n  ╔═══╗\n1 ║*..║\n2 ║...║\n  ╚═══╝\n",
             ",0,1,2\n0,1,0,0\n,,,\n1,0,0,0\n",
             "Row 0: *..\nRow 1: ...\n",
             "| * | . | . |\n|---|---|---|\n| . | . | . |\n",
             "=====\n*..\n...\n=====\n",
         }) {
        expect_boards({{text, "*../..."}});
    }
    const Boards two{board_of("*./.."), board_of("../.*")};
    EXPECT_EQ(boards_in("[[[1 0]\n  [0 0]]\n\n [[0 0]\n  [0 1]]]"), two);
    EXPECT_EQ(boards_in("+--+\n|*.|\n|..|\n+--+\n+--+\n|..|\n|.*|\n+--+\n"), two);
    expect_errors(
        {{"[[1 0 ... 0 0]\n [0 0 ... 0 1]]", "1:7: unexpected '...', expected every cell"},
         {"{1, 0, 0, 0, 0, 0}", "1:1: "},
         {R"({"mines": [[1, 0], [0, 0]], "open": [[0, 0], [0, 1]]})",
          "1:37: the object has a second"},
         {"  A B C\n1 * . .\n2 . . .\n4 . . .\n", "4:1: the row's label is missing"},
         {",0,1,2\n0,1,0,\n1,0,0,\n", "2:7: "},
         {"*..\n...\n-----\n..*\n", "4:1: a rule comes before this row"}});
}

TEST(Spellings, BlanksAreCellsOrAQuestion) {
    expect_boards({{"*1 \n11 \n   \n", "*../.../..."},
                   {" 1*\n 11\n   \n", "..*/.../..."},
                   {"*  *\n *  \n", "*..*/.*.."},
                   {"2 3\n* *\n* *\n", "*.*/*.*"},
                   {"3 2\n* *\n* *\n* *\n", "**/**/**"},
                   {"    *1\n    11\n", "*./.."}});
    for (const auto& [text, cells, spacing] :
         {std::array{"* *\n* *\n", "*.*/*.*", "**/**"}, {" 1*\n 11\n", "..*/...", ".*/.."}}) {
        EXPECT_THAT(reading_error(text), HasSubstr("or spacing; pass .safe_symbol = space"));
        EXPECT_EQ(read_board(input_with(text, {.safe_symbol = "space"})), board_of(cells));
        EXPECT_EQ(boards_in(text, "grid"), Boards{board_of(spacing)});
    }
    // An editor has dropped the blanks at the ends of the lines, and perhaps whole rows.
    EXPECT_THAT(reading_error("*1 1*\n11 11\n\n11\n*1\n"),
                HasSubstr("2x5 (pass .rows = 2), 5x5 (pass .rows = 5)"));
}

TEST(Spellings, ASpoiltFirstRowIsNoTitle) {
    expect_errors({{"lOOO\n1000\n", "1:1: unexpected 'l'"},
                   {"OOlO\n1000\n0000\n", "1:1: unexpected 'O'"},
                   {"O,l,O\n0,0,0\n", "1:1: unexpected 'O'"},
                   {"lOO\n0000\n", "1:1: unexpected 'l'"},
                   {"abba\n*...\n", "1:1: unexpected 'a'"},
                   {"#Z..\n....\n", "1:2: unexpected 'Z'"},
                   {"Trxe\nFalse\n", "1:1: unexpected 'Trxe'"}});
    expect_boards({{"Solo\n*...\n", "*..."}, {"# a\n# b\n*.\n..\n#\n", "*./.."}});
}

TEST(Spellings, TheBoardsBeforeAFaultAreDelivered) {
    Boards boards;
    const std::string error = error_of([&] {
        for_each_board(input_of("💣⬜\n⬜⬜\n\n⬜⬜\n⬜Z\n"),
                       [&](Board board, std::string_view) { boards.push_back(std::move(board)); });
    });
    EXPECT_THAT(error, StartsWith("in:5:2: unexpected 'Z'"));
    EXPECT_EQ(boards, Boards{board_of("*./..")});
}

TEST(Spellings, BoardsLongerThanTheLookahead) {
    for (const Board& board : {Random(1).board(400, 150, 200), Random(2).board(3, 20'000, 200)}) {
        const std::string hashes = rows_text(board, {".", "#", ""});
        const std::string lists =
            '[' + rows_text(board, {"False", "True", ", ", "],\n", "["}) + "]\n";
        for (const std::string& text :
             {hashes, size_line(board) + hashes, lists, rows_text(board, {"⬜", "💣", ""}),
              rows_text(board, {"0,0", "1,0", ";"})}) {
            EXPECT_EQ(read_board(trickle(text, 5000, 1)), board) << text.substr(0, 40);
        }
        const std::string place = "in:" + std::to_string(board.rows() + 1) + ":3: unexpected 'Z'";
        EXPECT_THAT(reading_error(hashes + "..Z" + std::string(board.cols() - 3, '.')),
                    StartsWith(place));
    }
}

TEST(Spellings, TheFirstMineMayComeLate) {
    const Board board(300, 300, {{290, 0}, {299, 0}});
    EXPECT_EQ(boards_in(rows_text(board, {".", "#", ""})), Boards{board});
    EXPECT_EQ(boards_in(size_line(board) + rows_text(board, {".", "💣", " "})), Boards{board});
    const std::string starred = grid_text(Board(300, 300, {{150, 7}}));
    EXPECT_THAT(reading_error(starred + ".#" + std::string(298, '.')),
                StartsWith("in:301:2: unexpected '#'"));
}

TEST(Spellings, TheAnswerComesBeforeTheInputHasEnded) {
    const std::string row = "#" + std::string(99, '.') + '\n';
    std::int64_t read = 0;
    const Input endless = Input::stream([&](std::span<char> buffer) {
        const std::size_t count = row.copy(buffer.data(), buffer.size(), read % row.size());
        read += static_cast<std::int64_t>(count);
        return count;
    });
    struct Enough {};
    BoardWriter writer([](std::string_view) { throw Enough{}; }, "", Content::kHints);
    EXPECT_THROW(writer.copy(endless), Enough);
    EXPECT_LT(read, 1 << 23);
}

}  // namespace
}  // namespace sweepkit::test
