// Tatham's game IDs, puzz.link's addresses and Janko's text.
#include "helpers.h"
#include "support/format.h"
#include "support/sha1.h"

namespace sweepkit::test {
namespace {

std::string rows_read_from(const std::string& content) {
    return replaced(write_position(read_position(input_of(content))), "\n", "/");
}

TEST(GameIds, Sha1GivesThePublishedDigests) {
    const auto hex_of = [](const std::string& bytes) {
        std::string digits;
        for (const unsigned char byte : sha1(bytes)) digits += str_format("{:02x}", byte);
        return digits;
    };
    EXPECT_EQ(hex_of("abc"), "a9993e364706816aba3e25717850c26c9cd0d89d");
    EXPECT_EQ(hex_of("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq"),
              "84983e441c3bd26ebaae4aa1f95129e5e54670f1");
}

TEST(GameIds, EveryFormOfAnIdGivesItsBoardAndStart) {
    const char* const link =
        "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mines.html#5x4:0%2C2%2Cma7253";
    for (const char* const id :
         {"5x4:0,2,ma7253", "5x4:0,2,u50401\r\n", "5x4n4a:0,2,50401", "5x4n4X0Y2:mA7253",
          "\xEF\xBB\xBF# mine\n\"5x4:0,2,ma7253\",\n", link}) {
        const Board board = read_board(input_of(id));
        EXPECT_EQ(board, board_of(".*.*./....*/...../....*")) << id;
        EXPECT_EQ(board.start(), (Cell{2, 0})) << id;
        EXPECT_EQ(write_board(board, "tatham"), "5x4:0,2,ma7253\n");
    }
    EXPECT_EQ(boards_in("9x9:4,4,m00b7d48a3e0231c419200\n9:ufcfa08b4483c12b0703c0\n"),
              Boards(2, read_board(input_of("9:fcfa08b4483c12b0703c0"))));
    EXPECT_EQ(rows_read_from("5x4:0,2,ma7253"), "?????/1122?/0002?/0001?/");
}

TEST(GameIds, ADamagedIdNamesItsFault) {
    EXPECT_THAT(reading_error("5x4:0,2,ma725"),
                HasSubstr(":1:10: the layout has 4 digits, expected 5"));
    EXPECT_THAT(reading_error("5x4:0,2,ma72z3"), HasSubstr(":1:13: a stray character"));
    EXPECT_THAT(reading_error("5x4:5,2,ma7253"), HasSubstr("off the 4x5 board"));
    EXPECT_THAT(reading_error("99999x99999:m0"), HasSubstr("past the limit"));
    for (const char* const id : {"9x9n10#12345", "9x9:r10,u,0a1b"})
        EXPECT_THAT(reading_error(id), HasSubstr("holds no layout"));
    EXPECT_THAT(reading_error("5x4:u50401\nnext"), HasSubstr(":2:1: this is no game ID"));
}

TEST(GameIds, ASaveFileHasTheMovesThatWereNotTakenBack) {
    const std::string file =
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    "
        ":5:Mines\nPARAMS  :5:9x9n8\n"
        "CPARAMS :5:5x4n4\nDESC    :10:0,2,ma7253\nPRIVDESC:6:ma7253\nNSTATES :1:4\nSTATEPOS:1:3\n"
        "MOVE    :4:O0,2\nMOVE    :9:F4,3;O4,2\nMOVE    :4:O0,0\n";
    EXPECT_EQ(read_board(input_of(file)).start(), (Cell{2, 0}));
    EXPECT_EQ(rows_read_from(file), "?????/1122?/00022/0001F/");
    EXPECT_THAT(reading_error(replaced(file, "5:Mines", "5:Loopy")),
                HasSubstr("a saved game of 'Loopy'"));
    EXPECT_THAT(reading_error(file + "MOV"), HasSubstr(":13:1: this line is damaged"));
}

TEST(GameIds, APuzzlinkAddressIsAPosition) {
    const std::string link = "https://puzz.link/p?mines/5/5/g2m13l13g0j";
    for (const std::string& some :
         {link, link + "/\r\n", std::string("pzv.jp/p.html?mines/v:/f/5/5/g2m13l13g0")})
        EXPECT_EQ(rows_read_from(some), "?2???/????1/3????/??13?/0????/") << some;
    EXPECT_EQ(to_puzzlink(read_position(input_of(link))), link);
    const Position wide = position_of("S" + std::string(41, '?') + "1F", 1);
    EXPECT_EQ(to_puzzlink(wide), "https://puzz.link/p?mines/44/1/.zzg1g");
    EXPECT_THAT(reading_error(link), HasSubstr("this is a position"));
    EXPECT_THAT(error_of([&] { rows_read_from(link + "1"); }),
                HasSubstr(":1:42: the address goes on past"));
    EXPECT_THAT(error_of([&] { rows_read_from(replaced(link, "g2", "g9")); }),
                HasSubstr(":1:32: a stray"));
    EXPECT_THAT(error_of([] { (void)to_puzzlink(position_of("*1?", 1)); }),
                HasSubstr("known mine"));
}

TEST(GameIds, JankosHolesAreSafeCells) {
    const Position puzzle = read_position(input_of("4 4 3\n2 - - -\n- - 1 -\n- 2 - -\n# - - 1\n"));
    EXPECT_EQ(write_position(puzzle), "2???\n??1?\n?2??\nS??1\n");
    EXPECT_EQ(solve(puzzle).sure_mines, (std::vector<Cell>{{0, 1}, {1, 0}, {3, 2}}));
    EXPECT_EQ(rows_read_from("4 4 3\n2 - - -\n- - 1 -\n- 2 - -\n- - - 1\n"),
              "2???/??1?/?2??/???1/");
    EXPECT_EQ(rows_read_from("2 4 1\n- 1 # #\n- 1 # #\n"),
              "01??/01??/");  // A game, with - for a zero.
}

}  // namespace
}  // namespace sweepkit::test
