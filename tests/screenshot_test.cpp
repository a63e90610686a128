// The parts of the reader of screenshots. python/tests/test_screenshots.py has whole pictures.
#include "helpers.h"
#include "screenshot/layouts.h"
#include "screenshot/reference.h"
#include "screenshot/resample.h"

namespace sweepkit::test {
namespace {

using screenshot::SymbolGroup;

Bitmap noise(int width, int height, Random& random) {
    Bitmap picture(width, height);
    std::generate(picture.at(0, 0), picture.at(0, height), [&] { return random.between(0, 255); });
    return picture;
}

TEST(Resample, IsTheMeanOfEachArea) {
    Random random(21);
    for (int round = 0; round < 100; ++round) {
        const Bitmap picture = noise(random.between(1, 40), random.between(1, 40), random);
        const auto length = [&](int least) { return random.between(least, 400) / 10.0; };
        const PixelBox box{length(-100), length(-100), length(5), length(5)};
        const int width = random.between(1, 12);
        const int height = random.between(1, 12);
        const Bitmap fast = screenshot::resample(picture, box, width, height);
        const Bitmap plain = reference::resample(picture, box, width, height);
        // The shares are rounded to 256ths.
        for (int i = 0; i < 3 * width * height; ++i)
            ASSERT_NEAR(fast.at(0, 0)[i], plain.at(0, 0)[i], 3) << "round " << round;
    }
}

TEST(Bitmap, TakesGreyAndLaysAlphaOverWhite) {
    using Bytes = std::vector<std::uint8_t>;
    EXPECT_EQ(Bitmap(1, 1, Bytes{7}), Bitmap(1, 1, Bytes{7, 7, 7}));
    EXPECT_EQ(Bitmap(3, 1, Bytes{1, 2, 3, 255, 9, 9, 9, 0, 0, 55, 255, 51}),
              Bitmap(3, 1, Bytes{1, 2, 3, 255, 255, 255, 204, 215, 255}));
    EXPECT_THAT(error_of([] { Bitmap(2, 1, Bytes(4)); }), HasSubstr("1, 3 or 4 a pixel"));
    EXPECT_THAT(error_of([] { Bitmap(-1, 1); }), HasSubstr("negative"));
    EXPECT_THAT(error_of([] { Bitmap(INT64_MAX, INT64_MAX); }), HasSubstr("limit of 2^26"));
}

TEST(Screenshots, NoiseOfAnySizeHasNoBoard) {
    Random random(22);
    for (const auto& [width, height] :
         {std::pair(0, 0), {1, 1}, {9, 9}, {3, 700}, {700, 10}, {90, 70}}) {
        const Bitmap picture = noise(width, height, random);
        EXPECT_THAT(error_of([&] { std::ignore = read_screenshot(picture); }),
                    HasSubstr("no Minesweeper board"));
    }
}

/// Each cell is a group of its own. `_` is blank and looks covered, and `o` is blank and looks
/// open, as does the window `w`. `u` is one of the two symbols of `unsure`, of which the first
/// looks likelier.
std::string reading_of(const std::vector<std::string>& rows, const std::string& unsure = {}) {
    screenshot::FoundBoard board{
        {{{0, 20, static_cast<int>(rows[0].size())}, {0, 20, static_cast<int>(rows.size())}}},
        CellMap<screenshot::CellScores>(Board(std::ssize(rows), std::ssize(rows[0])))};
    std::vector<SymbolGroup> groups;
    screenshot::for_each_cell(board.scores, [&](Cell cell) {
        const char letter = rows[cell.row][cell.col];
        SymbolGroup& group = groups.emplace_back();
        group.members = {static_cast<int>(groups.size()) - 1};
        const auto chance = [&](char symbol) -> float& {
            return group.chances.at(screenshot::kSymbols.find(symbol));
        };
        if (letter == 'u') {
            chance(unsure[0]) = 0.7F;
            chance(unsure[1]) = 0.3F;
        } else {
            chance(letter == 'o' || letter == 'w' ? '_' : letter) = 1;
        }
        const bool is_covered = letter == '_' || letter == 'F';
        board.scores[cell] = {6, is_covered ? 6.0F : -6.0F, letter == 'w' ? -6.0F : 6.0F};
        group.rim.fill(is_covered ? 100 : 200);
    });
    const screenshot::Reading reading = fit_to_layouts(choose_letters(board, groups), board);
    std::string text;
    screenshot::for_each_cell(reading.letters, [&](Cell cell) {
        if (cell.col == 0 && cell.row > 0) text += '/';
        text += reading.trust[cell] == screenshot::Trust::kSure ? reading.letters[cell] : '~';
    });
    return text;
}

TEST(ReadingRules, AHintCannotExceedItsCoveredNeighbours) {
    EXPECT_EQ(reading_of({"_u", "11"}, "71"), "?1/11");
}

TEST(ReadingRules, AZeroTouchesNoCoveredCell) {
    EXPECT_EQ(reading_of({"_uo", "11o"}, "_1"), "?10/110");
}

TEST(ReadingRules, OnlyALayoutMayTellTwoHintsApart) {
    EXPECT_EQ(reading_of({"__", "1u"}, "21"), "??/11");
}

TEST(ReadingRules, WhatTheRulesCannotTellStaysDoubtful) {
    EXPECT_EQ(reading_of({"___", "_u_"}, "23"), "???/?~?");
}

TEST(ReadingRules, HintsThatNoLayoutFitsAreDoubtful) {
    EXPECT_EQ(reading_of({"__", "12"}), "??/~~");
}

TEST(ReadingRules, AWindowIsNoOpening) {
    EXPECT_EQ(reading_of({"_1ww", "11ww"}), "?1~~/11~~");
}

TEST(ReadingRules, MinesAreBelievedOnlyWhereTheGameIsOver) {
    EXPECT_EQ(reading_of({"*2*1o"}), "*2*10");
    EXPECT_EQ(reading_of({"*2*2_"}), "~2~2?");
    EXPECT_EQ(reading_of({"X1F"}), "~1F");
}

TEST(ReadingRules, BlanksAreCoveredWhereZerosArePrinted) {
    EXPECT_EQ(reading_of({"0_1_", "____"}), "0?1?/????");
    EXPECT_EQ(reading_of({"0o1_", "oo11"}), "~01?/0011");
}

Screenshot shot_of(const std::string& rows, std::optional<std::int64_t> mines = {}) {
    Screenshot shot{.position = position_of(rows, mines.value_or(0))};
    if (!mines) shot.position.set_mines(std::nullopt);
    return shot;
}

std::string refusal_of(const Screenshot& shot) {
    return error_of([&] { std::ignore = finished_board(shot); });
}

TEST(FinishedBoard, IsWonOrLostWithEveryMineShown) {
    EXPECT_EQ(finished_board(shot_of("F2?/121")), board_of("*.*/..."));
    EXPECT_EQ(finished_board(shot_of("F2*?/12??")), board_of("*.*./...."));
    EXPECT_EQ(finished_board(shot_of("1???", 3)), board_of(".***"));
    EXPECT_THAT(refusal_of(shot_of("1???")), HasSubstr("not finished"));
    EXPECT_THAT(refusal_of(shot_of("?1?")), HasSubstr("not finished"));
    EXPECT_THAT(refusal_of(shot_of("*2?")), HasSubstr("the hint 2 at 0,1 touches 1 mine"));
    EXPECT_THAT(refusal_of(shot_of("*1??", 2)), HasSubstr("it shows 1 of 2"));
    EXPECT_THAT(refusal_of(shot_of("*1??")), HasSubstr("it shows only 1"));
    Screenshot unsure = shot_of("F2?/121");
    unsure.doubtful = {{0, 2}};
    EXPECT_THAT(refusal_of(unsure), HasSubstr("1 cell, at (0,2)"));
}

}  // namespace
}  // namespace sweepkit::test
