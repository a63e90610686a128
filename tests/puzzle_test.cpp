// Patterns, pencil puzzles and drills, and what solve() says of a puzzle.
#include "helpers.h"
#include "solve/patterns.h"
#include "solve/reference.h"

namespace sweepkit::test {
namespace {

std::vector<Puzzle> puzzles_of(const PuzzleRequest& request, std::int64_t count = 1,
                               int threads = 0) {
    std::vector<Puzzle> puzzles;
    make_puzzles(request, {.count = count, .threads = threads, .time_limit = kPatient.time_limit},
                 [&](Puzzle puzzle) { puzzles.push_back(std::move(puzzle)); });
    return puzzles;
}

Position puzzle_of(const std::string& rows) {
    return read_position(input_of(replaced(rows, "/", "\n")));
}

TEST(Patterns, EachIsNamedHoweverItIsTurned) {
    const std::tuple<const char*, const char*, bool> kCases[] = {
        {"?1/SS", "single", false},
        {"???/11S", "1-1", false},
        {"???/12*", "1-1", true},
        {"????/S12S", "1-2", false},
        {"?????/S121S", "1-2-1", false},
        {"?????/S122*", "1-2-1", true},
        {"??????/S1221S", "1-2-2-1", false},
        {"?????/S212S", "2-1-2", false},
        {"???/?1?/?1?", "hole", false},
        {"S?S?/1?1?", "pair", false},
        {"????/S13?/SS1?/SSS?", "1-3-1 corner", false},
        {"????/S22?/SS2?/SSS?", "2-2-2 corner", false},
    };
    for (const auto& [rows, name, reduced] : kCases) {
        Position position = puzzle_of(rows);
        for (int turn = 0; turn < 8; ++turn) {
            const Deduction step = solve(position, {.explain = Explain::kAll}).steps.at(0);
            EXPECT_EQ(step.pattern, name) << write_position(position);
            EXPECT_EQ(step.reduced, reduced) << write_position(position);
            // Flips about a diagonal and about the middle, in turn, pass through all eight.
            const bool transposes = turn % 2 == 0;
            Position next(transposes ? position.cols() : position.rows(),
                          transposes ? position.rows() : position.cols(), {});
            for (std::int64_t i = 0; i < position.rows() * position.cols(); ++i) {
                const Cell cell{i / position.cols(), i % position.cols()};
                next.set(transposes ? Cell{cell.col, cell.row}
                                    : Cell{position.rows() - 1 - cell.row, cell.col},
                         position.cells()[cell]);
            }
            position = next;
        }
    }
}

TEST(Patterns, ABoardThatNeedsOneCannotBeClearedWithoutIt) {
    for (const PatternRow& row : kPatterns) {
        const Board board = generate_board({.size = {10, 12, 24},
                                            .seed = 1,
                                            .no_guess = true,
                                            .pattern = pattern_named(row.name)});
        EXPECT_GE(difficulty_of(board, *board.start()).value(), row.least_grade) << row.name;
        Game game(board);
        game.play({Action::kLeft, *board.start()});
        bool was_named = false;
        while (!game.is_over()) {
            for (const Deduction& step : solve(Position(game), {.explain = Explain::kNext}).steps) {
                was_named |= step.pattern == row.name;
                for (const Cell cell : step.safe) game.play({Action::kLeft, cell});
            }
        }
        EXPECT_TRUE(was_named) << row.name;
    }
    EXPECT_THAT(error_of([] {
                    (void)generate_board({.size = {9, 9, 10},
                                          .no_guess = true,
                                          .difficulty = Difficulty::kMedium,
                                          .pattern = Pattern::kCount});
                }),
                HasSubstr("needs that pattern is at least evil"));
}

/// The grade by the steps, which the reasoner finds in its own way.
std::optional<Difficulty> grade_by_steps(const Position& position) {
    const Solution solution = solve(position, {.explain = Explain::kAll});
    Difficulty grade = Difficulty::kEasy;
    for (const Deduction& step : solution.steps)
        grade = std::max(grade, step.hints.size() > 4
                                    ? Difficulty::kEvil
                                    : row_of(pattern_named(step.pattern)).least_grade);
    return solution.is_unique() ? std::optional(grade) : std::nullopt;
}

TEST(Puzzles, EachHasOneSolutionAndNoHintToSpare) {
    for (const Difficulty grade : kDifficulties) {
        for (const bool gives_count : {true, false}) {
            for (const Puzzle& puzzle : puzzles_of({{7, 7, 11}, 1, grade, gives_count}, 3)) {
                const Position& position = puzzle.solution.position;
                SCOPED_TRACE(write_position(position));
                EXPECT_EQ(position.mine_count().has_value(), gives_count);
                EXPECT_EQ(puzzle.solution.sure_mines.size(), 11);
                EXPECT_EQ(puzzle.difficulty, grade);
                EXPECT_EQ(grade_by_steps(position), grade);
                EXPECT_EQ(difficulty_of(position), grade);
                for (Cell cell; cell.row < 7;
                     cell = cell.col < 6 ? Cell{cell.row, cell.col + 1} : Cell{cell.row + 1, 0}) {
                    if (position.cells()[cell] < 0) continue;
                    Position fewer = position;
                    fewer.set(cell, Position::kCovered);
                    const std::optional<Difficulty> harder = grade_by_steps(fewer);
                    EXPECT_TRUE(!harder || *harder > grade);
                }
            }
        }
    }
}

TEST(Puzzles, JustOneLayoutOfAllFitsASmallOne) {
    for (const Puzzle& puzzle : puzzles_of({{4, 5, 5}, 2, Difficulty::kEvil}, 10)) {
        const reference::Layouts layouts = reference::layouts_of(puzzle.solution.position, false);
        EXPECT_EQ(layouts.count, 1);
        for (const Cell mine : puzzle.solution.sure_mines) EXPECT_EQ(layouts.with_mine[mine], 1);
    }
}

TEST(Puzzles, ADrillBeginsWithItsPatternAndHasItsWholeAnswer) {
    for (const PatternRow& row : kPatterns) {
        for (const Puzzle& drill :
             puzzles_of({.size = {16, 30, 99}, .seed = 1, .pattern = pattern_named(row.name)}, 3)) {
            const Solution& answer = drill.solution;
            SCOPED_TRACE(write_position(answer.position));
            EXPECT_LE(std::max(answer.position.rows(), answer.position.cols()), 9);
            EXPECT_EQ(answer.steps.at(0).pattern, row.name);
            EXPECT_FALSE(answer.safe.empty());
            EXPECT_EQ(answer.position.mine_count().has_value(), row.name == "count");
            const Solution again = solve(read_position(input_of(write_position(answer.position)),
                                                       {answer.position.mine_count()}));
            EXPECT_EQ(again.safe, answer.safe);
            EXPECT_EQ(again.sure_mines, answer.sure_mines);
        }
    }
}

TEST(Puzzles, ASeedGivesTheSameOnesInEveryRelease) {
    const auto rows_of = [](const PuzzleRequest& request, int threads) {
        return replaced(write_position(puzzles_of(request, 2, threads).front().solution.position),
                        "\n", "/");
    };
    EXPECT_EQ(rows_of({{6, 7, 9}, 7, Difficulty::kHard}, 1),
              "??3?2?1/?3??3?2/1??22??/1???1??/???1?1?/2?2??10/");
    EXPECT_EQ(rows_of({{6, 7, 9}, 7, Difficulty::kEvil}, 2),
              "??0????/2????1?/?2????2/?3???4?/??33???/?2??11?/");
    EXPECT_EQ(rows_of({.size = {6, 7, 9}, .seed = 7, .pattern = Pattern::kHole}, 2),
              "?*SS/?210/?111/?1??/");
}

TEST(Puzzles, ARequestThatHasNoneIsRefused) {
    EXPECT_THAT(error_of([] { puzzles_of({{2, 2, 1}, 1, Difficulty::kHard}); }),
                HasSubstr("gave such a puzzle"));
    EXPECT_THAT(error_of([] { puzzles_of({{101, 100, 1}}); }), HasSubstr("limit of 10000 cells"));
    EXPECT_THAT(error_of([] { puzzles_of({{2, 2, 5}}); }), HasSubstr("5"));
}

TEST(Puzzles, OneThatIsNotUniqueShowsTwoSolutions) {
    const Position puzzle = puzzle_of("?2???/????1/3????/??13?/?????");
    EXPECT_TRUE(looks_like_puzzle(puzzle));
    EXPECT_FALSE(looks_like_puzzle(puzzle_of("01??/12??/????")));
    EXPECT_EQ(difficulty_of(puzzle), std::nullopt);
    const Solution solution = solve(puzzle, {.two_layouts = true});
    ASSERT_EQ(solution.layouts.size(), 2);
    EXPECT_NE(solution.layouts[0], solution.layouts[1]);
    for (const Board& layout : solution.layouts)
        EXPECT_TRUE(
            std::ranges::equal(puzzle.cells().values(), hints(layout).values(),
                               [](int seen, int hint) { return seen < 0 || seen == hint; }));
    EXPECT_TRUE(
        solve(puzzle_of("?2???/????1/3????/??13?/0????"), {.two_layouts = true}).layouts.empty());
}

TEST(Puzzles, WhereCountingIsTooHardNearbyHintsStillDecideCells) {
    Random random(5);
    const Board board = random.board(50, 50, 350);
    Position position = partly_open(board, 40, random);
    const SolveOptions options{.limits = {1e6, 1 << 21}, .explain = Explain::kAll, .partial = true};
    EXPECT_THROW((void)solve(position, {.limits = options.limits}), TooHard);
    const Solution solution = solve(position, options);
    EXPECT_TRUE(solution.partial);
    EXPECT_EQ(solution.position.mine_count(), std::nullopt);
    EXPECT_GT(solution.safe.size(), 50);
    for (const Cell cell : solution.safe) EXPECT_FALSE(board.is_mine(cell));
    for (const Cell cell : solution.sure_mines) EXPECT_TRUE(board.is_mine(cell));
    std::size_t explained = 0;
    for (const Deduction& step : solution.steps) explained += step.safe.size() + step.mines.size();
    EXPECT_EQ(explained, solution.safe.size() + solution.sure_mines.size());

    position.set({0, 0}, 4);
    EXPECT_THAT(error_of([&] { (void)solve(position, options); }), HasSubstr("impossible"));
}

}  // namespace
}  // namespace sweepkit::test
