// Any board or position in any spelling is read rightly or refused, and never misread.
#include "speller.h"

namespace sweepkit::test {
namespace {

constexpr std::array kStrays{"Z", "l", "q", "!", "%", "$", "é", "\xFF", "中"};

Board board_with_both_kinds(Random& random, int least) {
    while (true) {
        Board board = random.board(random.between(least, 12), random.between(least, 12),
                                   random.pick(std::vector{60, 150, 300, 600}));
        if (board.mines() > 0 && board.mines() < board.rows() * board.cols()) return board;
    }
}

/// The boards of a text, or none for an error, whose code goes to `code`.
std::optional<Boards> try_to_read(const std::string& text, std::string& code) {
    try {
        return boards_in(text);
    } catch (const Error& error) {
        code = error.code();
        EXPECT_GT(error.place().line, 0) << error.what();
        return std::nullopt;
    }
}

TEST(AnySpelling, GivesItsBoard) {
    Random random(1);
    for (int i = 0; i < 1500; ++i) {
        const Board board = board_with_both_kinds(random, 3);
        const std::string text = frame_cells(spell_cells(board, random), board.mines(), random);
        ASSERT_EQ(reading_error(text), "no error") << text;
        EXPECT_EQ(boards_in(text), Boards{board}) << text;
        if (i % 10 == 0) {
            EXPECT_EQ(read_board(trickle(text, 7, i)), board) << text;
        }
    }
}

TEST(AnySpelling, WithBlanksGivesItsBoardOrAQuestion) {
    Random random(2);
    int questions = 0;
    for (int i = 0; i < 1000; ++i) {
        const Board board = board_with_both_kinds(random, 3);
        const std::string text =
            frame_cells(spell_cells(board, random, true), board.mines(), random);
        std::string code;
        if (const std::optional<Boards> boards = try_to_read(text, code)) {
            EXPECT_EQ(*boards, Boards{board}) << text;
            continue;
        }
        ++questions;
        EXPECT_THAT(code, testing::AnyOf("only-mines", "zeros-or-spacing", "several-sizes"))
            << text;
    }
    EXPECT_LT(questions, 1000 / 8);
}

TEST(AnySpelling, OfATinyBoardIsNeverAnother) {
    Random random(3);
    for (int i = 0; i < 1500; ++i) {
        const Board board = random.board(random.between(2, 3), random.between(1, 3), 400);
        const std::string text = frame_cells(spell_cells(board, random), board.mines(), random);
        std::string code;
        EXPECT_EQ(try_to_read(text, code).value_or(Boards{board}), Boards{board}) << text;
    }
}

TEST(AnySpelling, SpoiltGivesItsBoardOrAnError) {
    Random random(4);
    int errors = 0;
    for (int i = 0; i < 4000; ++i) {
        const Board board = board_with_both_kinds(random, 2);
        const std::string text =
            spoil(frame_cells(spell_cells(board, random, i % 8 == 0), board.mines(), random),
                  random.pick(kStrays), random);
        std::string code;
        EXPECT_EQ(try_to_read(text, code).value_or(Boards{board}), Boards{board}) << text;
        errors += static_cast<int>(!code.empty());
    }
    EXPECT_GT(errors, 3000);
}

TEST(AnySpelling, OfCoordinatesGivesItsBoardOrAsksForTheOrigin) {
    Random random(6);
    for (int i = 0; i < 2000; ++i) {
        const Board board = board_with_both_kinds(random, 3);
        const int origin = random.between(0, 1);
        const char* const gap = random.pick(std::array{" ", ",", "\t"});
        std::string text =
            random.pick(std::array{"", "1\n"}) +
            replaced(size_line(board), "\n", ' ' + std::to_string(board.mines()) + '\n');
        for (Cell cell; cell.row < board.rows(); ++cell.row) {
            for (cell.col = 0; cell.col < board.cols(); ++cell.col) {
                if (board.is_mine(cell))
                    text += std::to_string(cell.row + origin) + gap +
                            std::to_string(cell.col + origin) + '\n';
            }
        }
        std::string code = "origin-unknown";
        EXPECT_EQ(try_to_read(text, code).value_or(Boards{board}), Boards{board}) << text;
        EXPECT_EQ(code, "origin-unknown") << text;
        EXPECT_EQ(read_board(input_of(text).set_options({.origin = origin})), board) << text;
    }
}

TEST(AnySpelling, GivesItsPositionAndSpoiltNoOther) {
    Random random(5);
    for (int i = 0; i < 1000; ++i) {
        const Position position = played_at_random(board_with_both_kinds(random, 3), random);
        const std::string text =
            frame_cells(spell_cells(position, random), position.mines(), random);
        const auto read = [&](const std::string& some) {
            EXPECT_EQ(solve(read_position(input_of(some), {position.mines()})).position, position)
                << some;
        };
        EXPECT_EQ(error_of([&] { read(text); }), "no error") << text;
        error_of([&] { read(spoil(text, random.pick(kStrays), random)); });
    }
}

}  // namespace
}  // namespace sweepkit::test
