// Wide boards, whose rows after the first few are read by a table of their cells.
#include "rows/cell_table.h"
#include "simd/kernels.h"
#include "speller.h"

namespace sweepkit::test {
namespace {

TEST(CellTable, ReadsWhatItWasTaughtAndNothingElse) {
    Random random(1);
    const std::vector<Strings> alphabets{
        {"0,", "1,"}, {"0, ", "-1, ", "7, "}, {"💣", "⬜"}, {"💣 | ", "1️⃣ | ", "⬜️ | "}};
    for (int i = 0; i < 2000; ++i) {
        const Strings& forms = alphabets[i % alphabets.size()];
        CellTable table;
        for (std::size_t cell = 0; cell < forms.size(); ++cell)
            ASSERT_TRUE(table.add(forms[cell], static_cast<char>('a' + cell)));
        std::string cells;
        std::string text;
        for (int left = random.between(1, 90); left > 0; --left) {
            const int cell = random.between(0, static_cast<int>(forms.size()) - 1);
            cells += static_cast<char>('a' + cell);
            text += forms[cell];
        }
        const std::size_t size = text.size();
        text.append(kByteSlack, ' ');
        std::string read(cells.size(), '?');
        EXPECT_EQ(table.read(std::string_view(text).substr(0, size), read), size);
        EXPECT_EQ(read, cells);
        EXPECT_EQ(table.read(std::string_view(text).substr(0, size - 1), read), std::nullopt);
        text[random.between(0, static_cast<int>(size) - 1)] = 'Z';
        EXPECT_EQ(table.read(std::string_view(text).substr(0, size), read), std::nullopt);
    }
}

TEST(WideSpelling, GivesItsBoardOrSpoiltAnError) {
    Random random(2);
    for (int i = 0; i < 300; ++i) {
        const Board board = random.board(random.between(30, 60), random.between(16, 26), 200);
        const std::string text = frame_cells(spell_cells(board, random), board.mines(), random);
        ASSERT_EQ(reading_error(text), "no error") << text;
        EXPECT_EQ(boards_in(text), Boards{board}) << text;
        EXPECT_EQ(read_board(trickle(text, 300, i)), board) << text;
        const std::string spoilt = spoil(text, "é", random);
        if (reading_error(spoilt) == "no error") {
            EXPECT_EQ(boards_in(spoilt), Boards{board}) << spoilt;
        }
    }
}

/// The line and the column of the error in a text.
std::pair<std::int64_t, std::int64_t> place_of_fault(const std::string& text) {
    try {
        (void)boards_in(text);
    } catch (const Error& error) {
        return {error.place().line, error.place().column};
    }
    return {};
}

TEST(WideSpelling, HasAWrongHintNamedAtItsPlace) {
    struct Case {
        Style style;
        std::string start{};
        std::string end{};
    };
    Random random(3);
    const std::vector<Case> cases{{{"0", "💣", "", "\n", "", true}},
                                  {{"0", "*", " | ", " |\n", "| ", true}},
                                  {{"0", "9", ", ", "],\n", "[", true}, "[", "]"},
                                  {{"0", "9", ",", "],\n", "[", true}, "[", "]"}};
    for (const auto& [style, start, end] : cases) {
        Board board = random.board(200, 40, 200);
        const Cell cell{150, 20};
        board.set_mine(cell, false);
        std::string text = start + rows_text(board, style);
        if (!end.empty()) text.replace(text.size() - 2, 1, end);
        ASSERT_EQ(boards_in(text), Boards{board});

        std::size_t at = 0;
        for (int row = 0; row < cell.row; ++row) at = text.find('\n', at) + 1;
        at += style.indent.size();
        for (int col = 0; col < cell.col; ++col)
            at += (board.is_mine({cell.row, col}) ? style.mine.size() : 1) + style.separator.size();
        text[at] = '8';
        const std::int64_t column =
            std::ssize(style.indent) + cell.col * (1 + std::ssize(style.separator)) + 1;
        EXPECT_EQ(place_of_fault(text), std::pair(cell.row + 1, column)) << style.separator;
    }
}

}  // namespace
}  // namespace sweepkit::test
