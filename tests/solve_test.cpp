// Positions: reading them, their probabilities, and the guesses of a game.
#include "helpers.h"
#include "solve/constraints.h"
#include "solve/reference.h"
#include "solve/scaled_double.h"

namespace sweepkit::test {
namespace {

using Cells = std::vector<Cell>;

std::string position_error(const std::string& content, const PositionOptions& options = {1}) {
    return error_of([&] { (void)read_position(input_of(content), options); });
}

std::string solving_error(const Position& position, const SolveOptions& options = {}) {
    return error_of([&] { (void)solve(position, options); });
}

double sum_of(const Solution& solution) {
    double sum = 0;
    for (const std::optional<double> chance : solution.probabilities.values())
        sum += chance.value_or(0);
    return sum;
}

TEST(Solve, TheMineCountDecides) {
    const Solution one = solve(position_of("?1?1???", 1));
    EXPECT_EQ(one.sure_mines, (Cells{{0, 2}}));
    EXPECT_EQ(one.safe, (Cells{{0, 0}, {0, 4}, {0, 5}, {0, 6}}));
    const Solution four = solve(position_of("?1?1???", 4));
    EXPECT_EQ(four.safe, one.sure_mines);
    EXPECT_EQ(four.sure_mines, one.safe);
    EXPECT_EQ(solving_error(position_of("?1?1???", 5)),
              "the position is impossible with 5 mines: by the hints 1 at 0,1 and 1 at 0,3, the "
              "covered cells hold 1 to 4");
    EXPECT_EQ(
        to_json(solve(position_of("?1?1????", 2))),
        R"({"rows":1,"cols":8,"mines":2,"probabilities":)"
        R"([[0.25,null,0.75,null,0.25,0.25,0.25,0.25]],"safe":[],"sure_mines":[],"unique":false})"
        "\n");
}

TEST(Solve, CountsPastTheRangeOfADouble) {
    for (const auto [side, mines] : {std::array{50, 500}, {256, 30'000}, {31, 480}}) {
        Position position(side, side, mines);
        position.set({0, 0}, 1);
        const Solution solution = solve(position);
        EXPECT_NEAR((solution.probabilities[{1, 1}].value()), 1.0 / 3, 1e-14);
        EXPECT_NEAR((solution.probabilities[{9, 9}].value()), (mines - 1.0) / (side * side - 4),
                    1e-14);
        EXPECT_NEAR(sum_of(solution), mines, 1e-6);
    }
}

TEST(Solve, NoCountRoundsToZero) {
    ScaledDouble tiny(1);
    for (int i = 0; i < 5000; ++i) tiny = tiny * 0.125;
    EXPECT_NE(tiny, ScaledDouble());
    EXPECT_NE(tiny * tiny + ScaledDouble(), ScaledDouble());
    EXPECT_EQ(tiny * 0 + ScaledDouble(), ScaledDouble());
    EXPECT_DOUBLE_EQ(tiny / (tiny + tiny * 3), 0.25);
}

void expect_as_brute_force(const Position& position, bool trust_flags) {
    const reference::Layouts layouts = reference::layouts_of(position, trust_flags);
    if (layouts.count == 0) {
        EXPECT_THAT(solving_error(position, {trust_flags}),
                    StartsWith("the position is impossible"));
        return;
    }
    const Solution solution = solve(position, {trust_flags});
    Cells safe;
    Cells mines;
    for (std::int64_t i = 0; i < position.rows() * position.cols(); ++i) {
        const Cell cell{i / position.cols(), i % position.cols()};
        ASSERT_EQ(solution.probabilities[cell].has_value(), position.cells()[cell] < 0);
        if (position.cells()[cell] >= 0) continue;
        EXPECT_NEAR(solution.probabilities[cell].value(),
                    1.0 * layouts.with_mine[cell] / layouts.count, 1e-13);
        if (layouts.with_mine[cell] == 0) safe.push_back(cell);
        if (layouts.with_mine[cell] == layouts.count) mines.push_back(cell);
    }
    EXPECT_EQ(solution.safe, safe);
    EXPECT_EQ(solution.sure_mines, mines);
}

TEST(Solve, EqualsBruteForce) {
    Random random(1);
    for (int done = 0; done < 1500 && !HasFailure();) {
        const Board board =
            random.board(random.between(1, 5), random.between(1, 8), random.between(50, 500));
        Position position = partly_open(board, random.between(15, 90), random);
        const auto any_cell = [&] {
            return Cell{random.between(0, static_cast<int>(board.rows()) - 1),
                        random.between(0, static_cast<int>(board.cols()) - 1)};
        };
        if (done % 3 == 0) position.set(any_cell(), Position::kFlagged);
        if (done % 5 == 0) position.set(any_cell(), random.between(0, 4));
        if (done % 4 == 0)
            position.set_mines(std::max<std::int64_t>(board.mines() + random.between(-2, 2), 0));
        if (std::ranges::count_if(position.cells().values(), [](int cell) { return cell < 0; }) >
            16)
            continue;
        SCOPED_TRACE(done);
        expect_as_brute_force(position, done++ % 2 == 0);
    }
}

TEST(Solve, LargePositionsAddUpAndHoldTheTrueLayout) {
    Random random(2);
    for (const int side : {16, 30, 34, 60, 120}) {
        const Board board = random.board(side, side, 200);
        const Solution solution =
            solve(partly_open(board, side > 16 ? 12 : 35, random), {.limits = kPatient});
        EXPECT_NEAR(sum_of(solution), board.mines(), 1e-9 * side);
        for (const Cell cell : solution.safe) EXPECT_FALSE(board.is_mine(cell));
        for (const Cell cell : solution.sure_mines) EXPECT_TRUE(board.is_mine(cell));
    }
}

TEST(Solve, SingleHintsInRoundsDecideAsOneByOne) {
    Random random(5);
    for (int i = 0; i < 300; ++i) {
        const Board board =
            random.board(random.between(1, 70), random.between(1, 70), random.between(50, 300));
        const Position position = partly_open(board, random.between(5, 95), random);
        Constraints quick(position, false);
        quick.use_single_hints(quick.hints);
        Constraints plain(position, false);
        plain.open_hints(plain.hints);
        plain.knowledge.use_single_hints();
        const auto all_of = [](const Constraints& some) {
            const Knowledge& known = some.knowledge;
            std::vector<std::int64_t> facts{known.unknown_cells(), known.unknown_mines()};
            some.grid.for_each([&](int index) {
                facts.insert(facts.end(), {known.status(index), known.unknown_near(index)});
            });
            for (const int hint : some.hints) facts.push_back(known.clue_of(hint).mines);
            return facts;
        };
        ASSERT_EQ(all_of(quick), all_of(plain)) << write_position(position);
    }
}

TEST(Solve, VastCountsGiveTheClosedForm) {
    // Each copy has one mine or two, so the spare mines fall on copies and other cells alike.
    constexpr int kCopies = 300;
    constexpr int kOthers = 5000;
    constexpr int kSpare = 2000;
    std::string row;
    for (int i = 0; i < kCopies; ++i) row += "?1?1?";
    const Solution solution = solve(position_of(row + std::string(kOthers, '?'), kCopies + kSpare));
    const double chance = 1.0 * kSpare / (kCopies + kOthers);
    for (const int col : {0, 4, 5 * kCopies - 1, 5 * kCopies})
        EXPECT_NEAR((solution.probabilities[{0, col}].value()), chance, 1e-12);
    EXPECT_NEAR((solution.probabilities[{0, 7}].value()), 1 - chance, 1e-12);
}

TEST(Solve, NamesTheHintsThatContradict) {
    EXPECT_EQ(solving_error(position_of("?3?", 2)),
              "the position is impossible: the hint 3 at 0,1 cannot hold");
    EXPECT_EQ(
        solving_error(position_of("?1??0?1?0??1", 5)),
        "the position is impossible: the hints 0 at 0,4, 1 at 0,6 and 0 at 0,8 cannot all hold");
    EXPECT_EQ(solving_error(position_of("F1F?", 2), {.trust_flags = true}),
              "the position is impossible, with the flags as mines: the hint 1 at 0,1 cannot hold");
    EXPECT_EQ(solving_error(position_of("F1F?", 2)), "no error");
    EXPECT_EQ(solving_error(position_of("??", 3)),
              "the position is impossible with 3 mines: the covered cells hold 0 to 2");
}

TEST(Solve, SaysWhenItIsTooHard) {
    Random random(4);
    const CellMap<std::int8_t> numbers = hints(board_where(41, 41, [&](Cell cell) {
        return (cell.row % 2 == 0 || cell.col % 2 == 0) && random.between(0, 1) == 0;
    }));
    Position lattice(41, 41, 640);
    for (int i = 0; i < 400; ++i)
        lattice.set({i / 20 * 2 + 1, i % 20 * 2 + 1}, numbers[{i / 20 * 2 + 1, i % 20 * 2 + 1}]);
    EXPECT_THROW((void)solve(lattice, {.limits = {.time_limit = 1e-9}}), TooHard);
    EXPECT_THAT(solving_error(lattice, {.limits = {1e9, 1 << 20}}),
                HasSubstr("too hard to solve exactly within the memory limit of 1 MiB"));
    EXPECT_THROW(
        (void)solve(lattice, {.limits = {.progress = [](const Progress&) { return false; }}}),
        Cancelled);
    EXPECT_THAT(error_of([] { Position(257, 256, 1); }), HasSubstr("limit of 65536 cells"));
}

TEST(Positions, EveryFormReadsAlike) {
    const Position expected = position_of("01F?/02??/01?1", 3);
    EXPECT_EQ((expected.cells()[{0, 2}]), Position::kFlagged);
    for (const char* const grid :
         {"01FH\n02HH\n01H1\n", "\uFEFF01f?\r\n02??\r\n01?1\r\n\r\n",
          "3 4\n0 1 F ?\n0 2 ? ?\n0 1 ? 1",
          "Puzzle seven\n\n,0,1,F,?,\n,0,2.0,?,?,\n,0,1,\"?\",1,\n,,,,\n# from a book\n",
          "01F?\n\n02??\n\n01?1\n\n", "```\n  01F?\n  02??\n  01?1\n```\n"}) {
        EXPECT_EQ(read_position(input_of(grid), {.mines = 3}), expected) << grid;
        EXPECT_EQ(read_position(trickle(grid, 2, 1), {.mines = 3}), expected) << grid;
    }
    EXPECT_EQ(read_position(input_of("4x3x3\n01FH\n02M?\n01H1\n")), expected);
    const std::string header = "# MINESWEEPER-BOARD v0.1\nrows: 3\ncolumns: 4\nmines: 3\n";
    EXPECT_EQ(
        read_position(input_of(header + "[real]\n01**\n0244\n01*1\n\n[view]\n01#U\n02X?\n01@1\n")),
        expected);
    const Position wrong_flag = read_position(input_of(header + "[view]\n#UUU\nUUUU\nUUUU\n"));
    EXPECT_EQ(wrong_flag, position_of("F???/????/????", 3));
}

TEST(Positions, FaultsHaveAPlaceAndACause) {
    EXPECT_THAT(position_error("1??\n1Q?\n"),
                StartsWith("in:2:2: unexpected 'Q', expected a hint"));
    EXPECT_THAT(position_error("%%%\n1??\n"), StartsWith("in:1:1: unexpected '%'"));
    EXPECT_THAT(position_error("qwr\n1??\n"), StartsWith("in:1:1: unexpected 'q'"));
    EXPECT_EQ(position_error("1??\n1?\n"), "in:2:3: the row has 2 cells, expected 3");
    EXPECT_THAT(position_error("1,,?\n1,,?\n"), StartsWith("in:1:3: an empty cell"));
    EXPECT_THAT(position_error("1?\n??\n\n1?\n"), StartsWith("in:4:1: more after an empty line"));
    EXPECT_THAT(position_error("2x2x1\n1H\n"), StartsWith("in:3:1: a row is missing"));
    EXPECT_THAT(position_error("999x999x1\n1H\n"), HasSubstr("limit of 65536 cells"));
    EXPECT_THAT(position_error(std::string(70'000, '?')), HasSubstr("limit of 65536 cells"));
    EXPECT_THAT(position_error("\n"), HasSubstr("empty, expected a position"));
    EXPECT_EQ(read_position(input_of("1?")).mine_count(), std::nullopt);
    EXPECT_THAT(position_error("1?", {1, 2.0}), HasSubstr("no replay"));
    EXPECT_THAT(position_error("x?b=75&m=08080q0"), HasSubstr("link holds a layout"));
    EXPECT_THAT(position_error(write_board(board_of("*."), "board")),
                HasSubstr("no [view] section"));
}

/// A click a second, from 0.
Replay replay_of(const Board& board, const std::vector<Move>& moves) {
    Replay replay{board};
    std::int32_t time_ms = 0;
    for (const auto [action, cell] : moves) {
        const auto press =
            std::array{EventKind::kLeftPress, EventKind::kRightPress, EventKind::kMiddlePress}.at(
                static_cast<int>(action));
        for (const int release : {0, 1}) {
            replay.events.push_back({time_ms,
                                     static_cast<EventKind>(static_cast<int>(press) + release),
                                     static_cast<std::int32_t>(16 * cell.col),
                                     static_cast<std::int32_t>(16 * cell.row)});
        }
        time_ms += 1000;
    }
    return replay;
}

TEST(Positions, OfAReplayHideTheLayout) {
    const Replay replay =
        replay_of(board_of("..*.*."),
                  {{Action::kLeft, {0, 0}}, {Action::kFlag, {0, 3}}, {Action::kLeft, {0, 4}}});
    const Input file = input_of(write_replay(replay, "evf"));
    EXPECT_EQ(read_position(file, {.at_seconds = 0.999}), position_of("01????", 2));
    EXPECT_EQ(read_position(file, {.at_seconds = 1}), position_of("01?F??", 2));
    EXPECT_EQ(read_position(file, {.at_seconds = 1e99}), position_of("01?F??", 2));
    EXPECT_THAT(error_of([&] { (void)read_position(file); }), HasSubstr(".at_seconds = 12.5"));
}

TEST(Guesses, AreClicksThatWereNotProvablySafe) {
    const Replay replay = replay_of(
        board_of(".*...*.*.."), {{Action::kLeft, {0, 3}},
                                 {Action::kLeft, {0, 6}},  // A guess, with nothing else to do.
                                 {Action::kFlag, {0, 5}},
                                 {Action::kLeft, {0, 0}},  // Safe, as all three mines are found.
                                 {Action::kLeft, {0, 1}}});
    EXPECT_EQ(guesses_by_click(replay),
              (std::vector<Guesses>{{0, 0}, {1, 0}, {1, 0}, {1, 0}, {2, 1}}));

    // The chord trusts a wrong flag.
    const Replay chorded =
        replay_of(board_of("*..*"),
                  {{Action::kLeft, {0, 1}}, {Action::kFlag, {0, 2}}, {Action::kChord, {0, 1}}});
    std::vector<Data> records;
    for_each_record(std::array{input_of(write_replay(replay, "evf")),
                               input_of(write_replay(chorded, "rawvf")), input_of("*.\n")},
                    {{"guesses", "needless_guesses"}},
                    [&](const Data& record) { records.push_back(record); });
    const auto record = [](Data all, Data needless) {
        return Data(
            Data::Object{{"guesses", std::move(all)}, {"needless_guesses", std::move(needless)}});
    };
    using Count = std::int64_t;
    EXPECT_EQ(records, (std::vector{record(Count{2}, Count{1}), record(Count{1}, Count{0}),
                                    record({}, {})}));
}

TEST(HeatMap, HasAFigureForEachCoveredCell) {
    const Solution solution = solve(position_of("01?1????", 3));
    EXPECT_EQ(to_terminal(solution),
              "      0  1  2  3  4  5  6  7\n"
              "  0|     1 **  1 ok 67 67 67\n\n"
              "ok safe   ** sure mine   25 the risk of a mine, in percent   1 a hint\n\n"
              "safe:       0,4\nsure mines: 0,2\n1x8, 3 mines\n1 safe cell, 1 sure mine\n");
    EXPECT_THAT(to_svg(solution), HasSubstr(">67%</text>"));
    // Neither rounds to a certainty.
    EXPECT_THAT(to_svg(solve(Position(30, 30, 1))), HasSubstr(">1%</text>"));
    EXPECT_THAT(to_svg(solve(Position(30, 30, 899))), HasSubstr(">99%</text>"));
}

}  // namespace
}  // namespace sweepkit::test
