// Each format's own text, read and written, and that whatever is written reads back.
#include "helpers.h"

namespace sweepkit::test {
namespace {

using namespace std::string_literals;

const Board& oblong() {
    static const Board board = board_of("*..../...*./.....");
    return board;
}

struct Spelled {
    const char* format;
    const char* read_as;
    std::string mines;
    std::string hints;
};

TEST(Formats, AnOblongBoardInEach) {
    const std::string grid_hints = "*1111\n111*1\n00111\n";
    const std::string board_file =
        "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nrows: 3\ncolumns: 5\nmines: 2\n"
        "game_mode: classic\n\n[real]\n" +
        grid_hints;
    const std::string json = "[[-1,1,1,1,1],[1,1,1,-1,1],[0,0,1,1,1]]\n";
    const std::vector<Spelled> all{
        {"matrix", "matrix", "3 5\n1 0 0 0 0\n0 0 0 1 0\n0 0 0 0 0\n",
         "9 1 1 1 1\n1 1 1 9 1\n0 0 1 1 1\n"},
        {"grid", "grid", "*....\n...*.\n.....\n", grid_hints},
        {"uva", "uva", "3 5\n*....\n...*.\n.....\n0 0\n", "Field #1:\n" + grid_hints},
        {"json", "json", json, json},
        {"exercism", "json", "[\"*    \",\"   * \",\"     \"]\n",
         "[\"*1111\",\"111*1\",\"  111\"]\n"},
        {"mbf", "mbf", "\5\3\0\2\0\0\3\1"s, ""},
        {"mbf-hex", "mbf", "05 03 00 02 00 00 03 01\n", ""},
        {"link", "link", "https://llamasweeper.com/#/game/zini-explorer?b=53&m=g20\n", ""},
        {"link-ptta", "link",
         "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/?b=53&m=g20\n", ""},
        {"link-js", "link", "https://davidnhill.github.io/JSMinesweeper/index.html?b=53&m=g20\n",
         ""},
        {"mine", "mine", "5x3x2\nMHHHH\nHHHMH\nHHHHH\n", "5x3x2\nM1111\n111M1\n00111\n"},
        {"board", "board", board_file, board_file},
    };
    for (const Spelled& one : all) {
        SCOPED_TRACE(one.format);
        EXPECT_EQ(write_board(oblong(), one.format), one.mines);
        EXPECT_EQ(boards_in(one.mines), Boards{oblong()});
        EXPECT_EQ(boards_in(one.mines, one.format), Boards{oblong()});
        EXPECT_EQ(format_of(one.mines), one.read_as);
        const bool game_file = one.hints.empty() || one.format == "mine"s || one.format == "board"s;
        EXPECT_EQ(hints_text(one.mines), game_file ? grid_hints : one.hints);
        if (one.hints.empty()) {
            EXPECT_THAT(error_of([&] { hints_text(one.mines, one.format); }),
                        HasSubstr("no place for hints"));
        } else {
            EXPECT_EQ(write_board(oblong(), one.format, Content::kHints), one.hints);
            EXPECT_EQ(format_of(one.hints), one.read_as);
        }
    }
}

TEST(Formats, Underscore) {
    const Board first(9, 9, {{0, 0}, {8, 7}});
    const Board second = Random(1).board(9, 9, 150);
    const auto rows = [](const Board& board, const char* gap, bool hints = false) {
        return rows_text(board, {.safe = "_", .mine = "*", .separator = gap, .hints = hints});
    };
    const std::string answer = rows(first, " ", true) + '\n' + rows(second, " ", true) + '\n';
    EXPECT_THAT(answer, StartsWith("* 1 _ _ _ _ _ _ _\n1 1 _ _"));
    EXPECT_EQ(hints_text("2\n" + rows(first, " ") + rows(second, " ")), answer);
    EXPECT_EQ(hints_text("2\n\n" + rows(first, "") + "\n\n" + rows(second, "   ") + "\n"), answer);
    EXPECT_EQ(hints_text("2\n" + replaced(rows(first, "") + rows(second, ""), "___", " _ __")),
              answer);
    EXPECT_EQ(hints_text(answer), answer);
    EXPECT_EQ(write_board(first, "underscore"), "1\n" + rows(first, " "));
    EXPECT_EQ(hints_text("0\n"), "");
    EXPECT_EQ(boards_in("0"), Boards{});

    std::string many = "1000\n";
    for (int i = 0; i < 1000; ++i) many += rows(second, " ");
    EXPECT_EQ(boards_in(many), Boards(1000, second));
}

TEST(Formats, Uva) {
    EXPECT_EQ(hints_text("1 3\n..*\n2 1\n*\n.\n0 0\n"), "Field #1:\n01*\n\nField #2:\n*\n1\n");
    EXPECT_EQ(hints_text("1 1\r\n. \r\n\r\n1 1\r\n*\r\n\r\n0 0"), "Field #1:\n0\n\nField #2:\n*\n");
    EXPECT_EQ(boards_in("0 0\n", "uva"), Boards{});

    const Board large = Random(2).board(300, 400, 100);
    const std::string text = size_line(large) + grid_text(large) + "0 0\n";
    EXPECT_THAT(hints_text(text), StartsWith("Field #1:\n"));
    EXPECT_THAT(rewritten(trickle(text, 5000, 1), "", Content::kHints), StartsWith("Field #1:\n"));
}

TEST(Formats, LuoguP2670) {
    EXPECT_EQ(hints_text("2 4\n?*??\n???*\n"), "1*21\n112*\n");
}

TEST(Formats, Kickstart) {
    const std::string text = "2\n2\n*.\n..\n1\n.\n";
    EXPECT_EQ(format_of(text), "kickstart");
    EXPECT_THAT(bbbvs_in(input_of(text)), testing::ElementsAre(3, 1));
    EXPECT_EQ(hints_text(text), "*1\n11\n\n0\n");
    EXPECT_EQ(rewritten(input_of("*.\n..\n\n.\n"), "kickstart", Content::kMines), text);
}

TEST(Formats, Json) {
    const Boards board{board_of(".*./...")};
    EXPECT_EQ(boards_in("[[0,1,0],[0,0,0]]"), board);
    EXPECT_EQ(boards_in("[\n  [1, -1, 1],\n  [1.0, 1, 1]\n]\n"), board);
    EXPECT_EQ(boards_in("[[false,true,false],[false,false,false]]"), board);
    EXPECT_EQ(boards_in(R"([".*.", "..."])"), board);
    EXPECT_EQ(hints_text("[]\n[\"\"]\n[[0]]\n"), "[]\n\n[\"\"]\n\n[[0]]\n");
    EXPECT_THAT(bbbvs_in(input_of("[]\n[\"\"]\n[\" \"]\n")), testing::ElementsAre(0, 0, 1));
}

TEST(Formats, MbfInAnyOrderAndSpacing) {
    EXPECT_EQ(boards_in("\5\3\0\2\3\1\0\0"s), Boards{oblong()});
    EXPECT_EQ(boards_in("0503000203010000"), Boards{oblong()});
    EXPECT_EQ(boards_in("05 03 00 02\r\n03 01\r\n00 00\r\n"), Boards{oblong()});
    EXPECT_EQ(boards_in("1E1000011D0F"), Boards{Board(16, 30, {{15, 29}})});
    // The header of these two is also a byte-order mark.
    for (const Board& board : {Board(254, 255, {{1, 2}}), Board(255, 254)}) {
        EXPECT_EQ(boards_in(write_board(board, "mbf")), Boards{board});
    }
}

TEST(Formats, LinkSizes) {
    EXPECT_EQ(boards_in("https://example.org/?b=1"), Boards{Board(9, 9)});
    EXPECT_EQ(boards_in("?b=2&m="), Boards{Board(16, 16)});
    EXPECT_EQ(boards_in("b=3"), Boards{Board(16, 30)});
    EXPECT_EQ(boards_in("b=912"), Boards{Board(12, 9)});
    EXPECT_EQ(boards_in("x#/game?m=G20&amp;b=53&c=AEyHwA"), Boards{oblong()}) << "any order";
    EXPECT_THAT(write_board(Board(12, 9), "link"), HasSubstr("?b=0912&m=000"));
    EXPECT_THAT(write_board(Board(9, 12), "link"), HasSubstr("?b=1209&"));
    EXPECT_THAT(write_board(Board(100, 5), "link"), HasSubstr("?b=005100&"));
    EXPECT_THAT(write_board(Board(16, 30), "link"), HasSubstr("?b=3&"));
}

TEST(Formats, GameFilesInPlay) {
    EXPECT_EQ(boards_in("5x3x2\r\nFHHHH\r\n111?H\r\n001HH\r\n"), Boards{oblong()});
    EXPECT_EQ(
        boards_in(
            "# MINESWEEPER-BOARD v0.1\n# Render: ascii\nauthor: a: b\nmines: 2\n"
            "columns: 5\nrows: 3\n[view]\n#UUUU\nUUUUU\nUUUUU\n\n[real]\n*1111\n111*1\n00111\n"),
        Boards{oblong()});
    EXPECT_EQ(boards_in(write_board(oblong(), "board") + "\n[view]\nFUUUU\n#UUUU\n001UU\n"),
              Boards{oblong()});
}

TEST(Formats, RefuseWhatTheyCannotHold) {
    const auto refusal = [](const Board& board, const char* format) {
        return error_of([&] { (void)write_board(board, format); });
    };
    EXPECT_EQ(refusal(oblong(), "kickstart"),
              "cannot be written as kickstart: the board is 3x5, and its boards are square");
    EXPECT_THAT(refusal(oblong(), "underscore"), HasSubstr("9x9"));
    EXPECT_THAT(refusal(Board(1, 256), "mbf"), HasSubstr("1 to 255"));
    EXPECT_THAT(refusal(Board(101, 1), "link"), HasSubstr("1 to 100"));
    EXPECT_THAT(refusal(Board(2, 2), "mine"), HasSubstr("no mines"));
    EXPECT_THAT(refusal(Board(), "grid"), HasSubstr("no cells"));
    EXPECT_THAT(refusal(oblong(), "gif"), HasSubstr("unknown format 'gif', expected one of"));
    for (const char* format : {"mbf", "mine", "board"}) {
        EXPECT_THAT(error_of([&] { rewritten(input_of("*.\n\n.*\n"), format, Content::kMines); }),
                    testing::AllOf(StartsWith("in: "), HasSubstr("holds one board")));
    }
}

TEST(Formats, AWriterGoesOnAfterABadInput) {
    for (const auto& [format, expected] :
         {std::pair{"kickstart", "2\n1\n*\n1\n.\n"}, {"grid", "*\n\n.\n"}}) {
        std::string text;
        BoardWriter writer([&](std::string_view bytes) { text += bytes; }, format);
        writer.copy(input_of("*"));
        EXPECT_THROW(writer.copy(input_of("3 3\n...\n...\n.!.\n")), Error);
        writer.copy(input_of("."));
        writer.finish();
        EXPECT_EQ(text, expected);
        EXPECT_FALSE(writer.torn());
    }
}

/// Writes the boards that the format takes, and returns those.
Boards write_all(const Boards& boards, std::string_view format, Content content,
                 std::string& text) {
    Boards taken;
    BoardWriter writer([&](std::string_view bytes) { text += bytes; }, format, content);
    for (const Board& board : boards) {
        const std::string refusal = error_of([&] { writer.write(board); });
        if (refusal == "no error") taken.push_back(board);
    }
    writer.finish();
    return taken;
}

bool has_mines_down_the_left(const Board& board) {
    for (std::int64_t row = 0; row < board.rows(); ++row) {
        if (!board.is_mine({row, 0})) return false;
    }
    return true;
}

void expect_read_back(const Boards& boards) {
    for (const FormatInfo& format : formats()) {
        for (const Content content : {Content::kMines, Content::kHints}) {
            if (content == Content::kHints && !format.holds_hints) continue;
            std::string text;
            const Boards taken = write_all(boards, format.name, content, text);
            if (taken.empty()) continue;
            SCOPED_TRACE(std::string(format.name) + ":\n" + text.substr(0, 500));
            // Kick Start's hints are a grid, and a few digits on one line are also a judge's
            // header.
            const bool hints = content == Content::kHints;
            const std::string_view forced =
                hints && format.name == "kickstart" ? "grid" : format.name;
            ASSERT_EQ(reading_error(text, forced), "no error");
            EXPECT_EQ(boards_in(text, forced), taken);
            const bool is_like_header =
                taken[0].rows() == 1 && (taken[0].cols() <= 2 || taken[0].cols() == 11);
            // These hints are also a board of two rows under its size.
            const bool is_like_sized = taken[0].rows() == 3 && text.starts_with("2 2\n9 9\n");
            const bool has_two_readings =
                hints && format.name == "matrix" && (is_like_header || is_like_sized);
            if (hints && is_like_sized && taken.size() == 1) {
                EXPECT_THAT(reading_error(text), HasSubstr("3x2 (pass .rows = 3)"));
            }
            // With no size above them, rows that all begin with # may be comments.
            const bool like_comments =
                hints && format.name == "abc075b" && taken.size() > 1 &&
                std::any_of(taken.begin(), taken.end(), has_mines_down_the_left);
            // Columns of nothing but mines are also one column, with its safe cells left blank.
            if (text.find_first_not_of("*\n") == std::string::npos &&
                text.find("**") == std::string::npos && taken.size() > 1) {
                EXPECT_THAT(reading_error(text), HasSubstr("either safe cells or spacing"));
            } else if (!has_two_readings && !like_comments && !(hints && text == "0\n")) {
                ASSERT_EQ(reading_error(text), "no error");
                EXPECT_EQ(boards_in(text), taken);
            }
        }
    }
}

TEST(ReadBack, EveryTinyBoard) {
    for (int rows = 1; rows <= 4; ++rows) {
        for (int cols = 1; rows * cols <= 8; ++cols) {
            for (int layout = 0; layout < 1 << (rows * cols); ++layout) {
                expect_read_back({board_where(rows, cols, [&](Cell cell) {
                    return (layout >> (cell.row * cols + cell.col) & 1) != 0;
                })});
            }
        }
    }
}

TEST(ReadBack, RowsThatBeginLikeASize) {
    for (const char* picture :
         {".*.........", "*..........", "../**/..", "*./../../../../../../../../.."}) {
        expect_read_back({board_of(picture)});
    }
}

TEST(ReadBack, ListsOfBoards) {
    Random random(3);
    for (int i = 0; i < 400 && !HasFailure(); ++i) {
        const int most = random.pick(std::vector{2, 3, 9, 9, 20, 70});
        const bool square = random.between(0, 2) == 0;
        Boards boards(random.between(1, 4));
        for (Board& board : boards) {
            board = square ? random.board(most, most)
                           : random.board(random.between(1, most), random.between(1, most));
        }
        expect_read_back(boards);
    }
}

TEST(ReadBack, BoardsLongerThanTheLookahead) {
    expect_read_back({Board(200, 200, {{199, 7}})});
    expect_read_back({Board(2, 20'000, {{1, 19'000}})});
    expect_read_back({Board(20'000, 1, {{19'000, 0}})});
    expect_read_back({Random(4).board(3, 20'000, 200)});
    expect_read_back({Random(5).board(1, 20'000, 200)});
    expect_read_back({Random(6).board(255, 255, 900)});
}

}  // namespace
}  // namespace sweepkit::test
