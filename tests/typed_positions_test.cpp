// Positions as people type them, and what can be said of one without its mine count.
#include "helpers.h"
#include "solve/reference.h"

namespace sweepkit::test {
namespace {

Position position_in(const std::string& text, std::optional<std::int64_t> mines = {},
                     const ReadOptions& options = {}) {
    return read_position(input_of(text).set_options(options), {.mines = mines});
}

/// The plain grid with `/` after each row, or the error.
std::string plain(const std::string& text, std::optional<std::int64_t> mines = {},
                  const ReadOptions& options = {}) {
    try {
        return replaced(write_position(position_in(text, mines, options)), "\n", "/");
    } catch (const Error& error) {
        return error.what();
    }
}

TEST(TypedPositions, WhatStandsRoundThem) {
    EXPECT_EQ(plain("-----\n11211\n?*?*?\n1????\n", 3), "00000/11211/?*?*?/1????/");
    EXPECT_EQ(plain("- 1 ? ?\n- ? ? ?\n", 1), "1??/???/");
    EXPECT_EQ(plain("+-+-+-+\n|2|x| |\n+-+-+-+\n|2|x| |\n+-+-+-+\n", 3), "2*?/2*?/");
    EXPECT_EQ(plain("Now:\n   0  1  2\n0  0  1  .\n1  0  1  .\n\nMake your move.\n", 1),
              "01?/01?/");
    EXPECT_EQ(plain(R"({"board": [[1, -1], [-1, -1]], "moves": [[0, 1], [1, 1]]})"), "1?/??/");
}

TEST(TypedPositions, TheUsualMarks) {
    for (const char* text :
         {"01#\n01#\n", "0 1 -\n0 1 -\n", "01■\n01■\n", "0,1,U\n0,1,U\n", ".1?\n.1?\n",
          "-1#\n-1#\n", "01x\n01x\n", "[[0, 1, 10], [0, 1, 12]]", "[[0, 1, -1], [0, 1, -1]]",
          "[[0,1,null],[0,1,null]]", "  A B C\n1   1 H\n2   1 H\n", "+---+\n| 1#|\n| 1#|\n+---+\n",
          "0️⃣1️⃣⬜\n0️⃣1️⃣⬜\n"}) {
        EXPECT_EQ(plain(text), "01?/01?/") << text;
    }
    EXPECT_EQ(plain("###1\n##21\n111\n"), "???1/??21/1110/") << "blanks at the end may be missing";
    EXPECT_EQ(plain("  ?1\n  ??\n"), "?1/??/") << "an indent";
    EXPECT_EQ(plain(" 1#\n 11\n   \n"), "01?/011/000/");
    for (const char* text : {"  1#\n  1#\n", "  1?\n  1?\n"}) {
        EXPECT_THAT(plain(text), HasSubstr("either zeros or spacing"));
        EXPECT_EQ(plain(text, {}, {.safe_symbol = "space"}), "001?/001?/");
        EXPECT_EQ(plain(text, {}, {.cols = 2}), "1?/1?/");
    }
    EXPECT_THAT(plain("- 1 #\n- 1 #\n"), HasSubstr("2x3 (pass .cols = 3), 2x2 (pass .cols = 2)"));
    EXPECT_EQ(plain("11\n\nF1\n"), "11/F1/");
    EXPECT_EQ(plain("Home\nH\n1\n# the end\n"), "?/1/");
    EXPECT_EQ(plain("🚩1\n*2\n"), "F1/*2/");
    EXPECT_EQ(plain("[[11, 14], [15, 16]]"), "FF/??/");
}

TEST(TypedPositions, TheRulesSettleADotOrAnX) {
    EXPECT_EQ(plain("..1x\n..1x\n"), "001?/001?/");
    EXPECT_EQ(plain(".1.\n...\n"), "?1?/???/");
    EXPECT_EQ(plain("1 x 1 ?\n1 1 1 ?\n"), "1*1?/111?/");
    EXPECT_EQ(plain("1x\n11\n"), "1*/11/") << "as a covered cell it is a mine too";
    EXPECT_EQ(plain("...\n", 2), "???/");

    EXPECT_THAT(plain("...\n"), StartsWith("in:1:1: '.' is either an open zero or a covered cell"));
    EXPECT_THAT(plain("1xx\n"), StartsWith("in:1:2: 'x' is either a known mine or a covered cell"));
    EXPECT_EQ(plain("1xx\n", {}, {.mine_symbol = "x"}), "1**/");
    EXPECT_EQ(plain("1xx\n", {}, {.covered_symbol = "x"}), "1??/");
    EXPECT_EQ(plain("*1*\n", {}, {.covered_symbol = "*"}), "?1?/");
    EXPECT_THAT(plain("*..\n...\n"), HasSubstr("this is a board"));
}

TEST(TypedPositions, AHeaderGivesTheMineCount) {
    for (const char* text : {"2 3 1\n01?\n01?\n", "2 3 1\n0 1 ?\n0 1 ?\n", "1\n2 3 1\n01.\n01.\n",
                             R"({"mines": 1, "board": ["01#", "01#"]})"}) {
        EXPECT_EQ(position_in(text), position_in("01?\n01?\n", 1)) << text;
        EXPECT_EQ(position_in(text, 2).mines(), 2) << text;
    }
    EXPECT_THAT(plain("2 3 2\n? ? ?\n? ? ?\n"),
                HasSubstr("3x3 (pass .rows = 3), 2x3 (pass .rows = 2)"));
    EXPECT_EQ(plain("2 3 2\n? ? ?\n? ? ?\n", {}, {.rows = 3}), "232/???/???/");
    EXPECT_THAT(plain("2\n1 3 1\n?1?\n1 3 1\n?1?\n"),
                HasSubstr("the count is 2, expected one position"));
}

TEST(TypedPositions, AHeaderSizesNoAllocation) {
    EXPECT_THAT(plain("2 99999999999\n 1#\n 1#\n"), StartsWith("in:"));
    EXPECT_THAT(reading_error("2 9999999\n 1*\n 11\n"), StartsWith("in:2:"));
}

TEST(TypedPositions, LinksAndEmojiFiles) {
    const std::string link =
        "https://davidnhill.github.io/JSMinesweeper/index.html?board=30x16x99&analysis=";
    EXPECT_EQ(position_in(link + "afadaaadcOTclTclT"), position_in("01???\n012??\n001??\n", 3));
    EXPECT_EQ(plain(link + "amabaaac2b9SQ"),
              "in:1:79: 'analysis' has 7 cells, expected 12 for 1x12");
    EXPECT_EQ(plain(link + "anabaaac2b9SR"), "F1F??????????/");
    EXPECT_THAT(plain(link + "afad"), HasSubstr("cut short"));
    EXPECT_THAT(plain(link + "afadaaadc-"), StartsWith("in:1:88: a stray character"));
    EXPECT_THAT(reading_error(link + "afadaaadcOTclTclT"), HasSubstr("holds a position"));

    const std::string file =
        "# MINESWEEPER-BOARD v0.1\n# Render: emoji\nrows: 2\ncolumns: 3\nmines: 2\n"
        "[real]\n💣2️⃣💣\n1️⃣2️⃣1️⃣\n[view]\n🚩2️⃣💥\n❌❓⬜\n";
    EXPECT_EQ(boards_in(file), Boards{board_of("*.*/...")});
    EXPECT_EQ(plain(file), "F2?/F??/");
}

TEST(TypedPositions, AKnownMineIsTrustedAsAFlagIsNot) {
    EXPECT_EQ(solve(position_in("*1?\n", 1)).safe, (std::vector<Cell>{{0, 2}}));
    EXPECT_EQ(solve(position_in("F1?\n", 1)).safe, std::vector<Cell>());
}

/// Over every mine count: how many layouts fit, and how many of them have a mine on each cell.
reference::Layouts layouts_of_any_count(Position position) {
    reference::Layouts all{0, CellMap<std::int64_t>(Board(position.rows(), position.cols()))};
    for (std::int64_t mines = 0; mines <= position.rows() * position.cols(); ++mines) {
        position.set_mines(mines);
        const reference::Layouts some = reference::layouts_of(position, false);
        all.count += some.count;
        for (std::int64_t i = 0; i < position.rows() * position.cols(); ++i) {
            const Cell cell{i / position.cols(), i % position.cols()};
            all.with_mine[cell] += some.with_mine[cell];
        }
    }
    return all;
}

TEST(TypedPositions, WithoutACountOnlyWhatTheHintsProve) {
    Random random(1);
    for (int i = 0; i < 200; ++i) {
        const Board board = random.board(3, 4, 250);
        Position position(3, 4, std::nullopt);
        for (int k = 0; k < 6; ++k) {
            const Cell cell{random.between(0, 2), random.between(0, 3)};
            position.set(cell, board.is_mine(cell) ? Position::kMine + k % 3 : hints(board)[cell]);
        }
        const reference::Layouts layouts = layouts_of_any_count(position);
        const Solution solution = solve(position);
        for (int k = 0; k < 12; ++k) {
            const Cell cell{k / 4, k % 4};
            std::optional<double> chance;
            if (position.cells()[cell] < 0 && layouts.with_mine[cell] % layouts.count == 0)
                chance = layouts.with_mine[cell] > 0 ? 1 : 0;
            ASSERT_EQ(solution.probabilities[cell], chance) << write_position(position);
        }
    }
    EXPECT_EQ(
        to_json(solve(position_in("01???\n"))),
        R"({"rows":1,"cols":5,"mines":null,"probabilities":[[null,null,1,null,null]],"safe":[],"sure_mines":[[0,2]],"unique":false})"
        "\n");
}

}  // namespace
}  // namespace sweepkit::test
