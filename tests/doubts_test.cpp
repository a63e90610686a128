// Positions with doubts: what is said of them holds whatever the truth of those is.
#include "helpers.h"
#include "solve/reference.h"

namespace sweepkit::test {
namespace {

Position doubted(const std::string& text, std::optional<std::int64_t> mines = {}) {
    return read_position(input_of("# in doubt: " + text), {.mines = mines});
}

template <class Visit>
void each_cell_of(const Position& position, Visit visit) {
    for (std::int64_t i = 0; i < position.rows() * position.cols(); ++i)
        visit(Cell{i / position.cols(), i % position.cols()});
}

/// A part of a game, as a picture may show it.
struct Glimpse {
    Glimpse(const Position& whole, Random& random)
        : first{random.between(0, 1), random.between(0, 1)} {
        const Cell lost{random.between(0, 1), random.between(0, 1)};
        part = Position(whole.rows() - first.row - lost.row, whole.cols() - first.col - lost.col,
                        whole.mines());
        Doubts doubts{.edges = {first.col > 0, first.row > 0, lost.col > 0, lost.row > 0}};
        each_cell_of(part, [&](Cell cell) {
            part.set(cell, whole.cells()[in_whole(cell)]);
            if (random.between(0, 9) == 0) doubts.cells.push_back(cell);
        });
        doubts.count = random.between(0, 1) == 1;
        if (doubts.count) part.set_mines(random.between(1, 8));
        part.set_doubts(doubts);
    }

    [[nodiscard]] Cell in_whole(Cell cell) const {
        return {cell.row + first.row, cell.col + first.col};
    }

    /// Each cell that is in sight, of a board of the whole one's size whose other cells are
    /// covered.
    [[nodiscard]] Position in_sight(const Position& whole, std::int64_t mines) const {
        Position seen(whole.rows(), whole.cols(), mines);
        each_cell_of(part, [&](Cell cell) { seen.set(in_whole(cell), part.cells()[cell]); });
        return seen;
    }

    Cell first;
    Position part;
};

/// The safe cells and the sure mines, by trying every layout with every count that may be true.
reference::Fillings::Decided decided_by_trying(const Glimpse& glimpse, const Position& whole) {
    const Doubts& doubts = glimpse.part.doubts();
    std::vector<Cell> hints;
    const Position seen = glimpse.in_sight(whole, whole.mines());
    each_cell_of(seen, [&](Cell cell) {
        if (seen.cells()[cell] >= 0) hints.push_back(cell);
    });
    auto decided =
        reference::Fillings(seen, {}).decided_by(hints, !doubts.count && !doubts.is_cut());
    for (std::vector<Cell>* const cells : {&decided.first, &decided.second}) {
        for (Cell& cell : *cells)
            cell = {cell.row - glimpse.first.row, cell.col - glimpse.first.col};
        std::erase_if(*cells, [&](Cell cell) {
            return std::min(cell.row, cell.col) < 0 || cell.row >= glimpse.part.rows() ||
                   cell.col >= glimpse.part.cols() ||
                   std::count(doubts.cells.begin(), doubts.cells.end(), cell) > 0;
        });
    }
    return decided;
}

TEST(Doubts, WhatIsSaidIsJustWhatEveryReadingAllows) {
    Random random(29);
    std::size_t decided = 0;
    for (int round = 0; round < 400; ++round) {
        const Board board = random.board(4, 4, 250);
        const Position whole = partly_open(board, 75, random);
        const Glimpse glimpse(whole, random);
        const auto cells = glimpse.in_sight(whole, 0).cells();
        if (std::count(cells.values().begin(), cells.values().end(), Position::kCovered) > 12)
            continue;
        SCOPED_TRACE(write_position(glimpse.part));
        const Solution solution = solve(glimpse.part, {.explain = Explain::kAll});
        ASSERT_EQ(std::pair(solution.safe, solution.sure_mines), decided_by_trying(glimpse, whole));
        decided += solution.safe.size();

        std::vector<Cell> safe;
        std::vector<Cell> mines;
        for (const Deduction& step : solution.steps) {
            safe.insert(safe.end(), step.safe.begin(), step.safe.end());
            mines.insert(mines.end(), step.mines.begin(), step.mines.end());
        }
        ASSERT_THAT(safe, testing::UnorderedElementsAreArray(solution.safe));
        ASSERT_THAT(mines, testing::UnorderedElementsAreArray(solution.sure_mines));
        for (const Cell cell : glimpse.part.doubts().cells)
            ASSERT_FALSE(solution.probabilities[cell]);
    }
    EXPECT_GT(decided, 100);
}

TEST(Doubts, AnAssumedCountGivesOddsAndDecidesNothing) {
    const Solution odds = solve(doubted("count\n1 8 2\n?1?1????\n"));
    EXPECT_EQ((odds.probabilities[{0, 0}]), 0.25);
    EXPECT_THAT(to_json(odds), HasSubstr(R"("mines":2,"mines_assumed":true)"));
    EXPECT_THAT(to_terminal(odds, {}), HasSubstr("if there are 2 mines"));
    EXPECT_THAT(to_svg(odds), HasSubstr("risk if 2 mines"));
    const std::string decisive = "count\n1 7 1\n?1?1???\n";
    EXPECT_THAT(solve(doubted(decisive)).safe, testing::IsEmpty());
    EXPECT_FALSE(solve(doubted(decisive)).position.mine_count());
    EXPECT_EQ(solve(doubted(decisive, 1)).safe.size(), 4);
}

TEST(Doubts, TheBestMoveIsNeverADoubtfulCell) {
    const SolveOptions best{.best = PlayEffort::kQuick};
    EXPECT_EQ(solve(doubted("0,0\n?0??\n"), best).best.value().cell, (Cell{0, 2}));
    EXPECT_EQ(solve(doubted("0,0\n?1?1????\n", 2), best).best.value().cell, (Cell{0, 4}));
    EXPECT_THAT(error_of([&] { std::ignore = solve(doubted("right\n?1?\n", 1), best); }),
                HasSubstr("too little of the board"));
}

TEST(Doubts, CellsAreNamedByTheirPlacesInThePicture) {
    const Solution solution = solve(doubted("left top\n??\n10\n1?\n"), {.explain = Explain::kAll});
    EXPECT_EQ(solution.steps.at(0).hints, (std::vector<Cell>{{1, 1}}));
    Position impossible = position_of("???/???/??4", 0);
    impossible.set_doubts({.edges = {true, true, false, false}});
    EXPECT_THAT(error_of([&] { std::ignore = solve(impossible); }), HasSubstr("4 at 2,2"));
}

TEST(Doubts, TheirLineIsWrittenAndReadBack) {
    const std::string text = "# in doubt: top right 0,2 1,0\n01?\n?1?\n";
    EXPECT_EQ(write_position(doubted(text.substr(12))), text);
    EXPECT_EQ(read_position(input_of("# My game\r\n\r\n" + text)), doubted(text.substr(12)));
    EXPECT_THAT(error_of([] { doubted("top rihgt\n1?\n"); }),
                HasSubstr(":1:17: 'rihgt' is no doubt"));
    EXPECT_THAT(error_of([] { doubted("5,5\n1?\n"); }), HasSubstr("(5, 5) is off"));
}

}  // namespace
}  // namespace sweepkit::test
