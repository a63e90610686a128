// The problems, their test sets, the checker and the shrinker. Nothing here starts a program.
#include <set>

#include "helpers.h"
#include "judge/checker.h"
#include "judge/explain.h"
#include "judge/lines.h"
#include "judge/problem_input.h"
#include "judge/shrink.h"
#include "judge/test_set.h"

namespace sweepkit::test {
namespace {

Attempt attempt_at(const Problem& problem, const std::string& input, const std::string& output) {
    const Boards boards =
        read_problem_input(problem, read_whole_text(input_of(input), kMostJudgedBytes), "in");
    return {boards, answer_text(problem, boards),
            read_whole_text(input_of(output), kMostJudgedBytes)};
}

/// The first line of the report.
std::string verdict(std::string_view name, const std::string& input, const std::string& output) {
    const Problem& problem = find_problem(name);
    const Attempt attempt = attempt_at(problem, input, output);
    const std::string report =
        explain(problem, attempt, check_attempt(problem, attempt, false), {});
    return report.substr(0, report.find('\n'));
}

std::string input_error(std::string_view name, const std::string& input) {
    return error_of([&] { attempt_at(find_problem(name), input, ""); });
}

std::set<std::string> mistakes(std::string_view name, const Boards& boards,
                               const std::string& output) {
    const Problem& problem = find_problem(name);
    const Attempt attempt{boards, answer_text(problem, boards), output};
    std::set<std::string> codes;
    for (const Mistake* mistake :
         mistakes_giving(problem, attempt, check_attempt(problem, attempt, false)))
        codes.insert(message(phrase_of(*mistake)).code);
    return codes;
}

Board case_board(std::string_view problem, std::string_view name) {
    for (const TestCase& test : test_set(find_problem(problem), 0)) {
        if (test.name == name) return test.boards.front();
    }
    return {};
}

constexpr const char* kFields = "2 3\n..*\n...\n1 2\n*.\n0 0\n";
constexpr const char* kSquares = "2\n3\n*.*\n...\n...\n1\n*\n";

TEST(Judge, EveryInputKeepsItsProblemsRulesAndIsReadAlikeByTheOtherCommands) {
    for (const Problem& problem : problems()) {
        std::vector<TestCase> tests = test_set(problem, 5);
        EXPECT_GE(tests.size(), 12U);
        for (int index = 0; index < 40; ++index)
            tests.push_back({"random", "", random_input(problem, 5, index)});
        for (const TestCase& test : tests) {
            SCOPED_TRACE(std::string(problem.name) + ' ' + std::string(test.name));
            const std::string input = input_text(problem, test.boards);
            EXPECT_TRUE(read_problem_input(problem, input, "in") == test.boards);
            if (test.boards.empty()) continue;  // `0` and `0 0` alone are also boards of one row.
            EXPECT_TRUE(boards_in(input) == test.boards);
            if (problem.wants_hints() && problem.name != "abc075b") {
                EXPECT_TRUE(hints_text(input) == answer_text(problem, test.boards));
            }
        }
    }
}

TEST(Judge, ASeedGivesTheSameTestsInEveryRelease) {
    const auto checksum = [](std::uint64_t seed) {
        std::uint64_t sum = 0;
        for (const Problem& problem : problems()) {
            std::string text = input_text(problem, random_input(problem, seed, 3));
            for (const TestCase& test : test_set(problem, seed))
                text += input_text(problem, test.boards);
            for (const unsigned char byte : text) sum = (sum * 1'000'003) + byte;
        }
        return sum;
    };
    EXPECT_EQ(checksum(0), 6172701827350758871U);
    EXPECT_EQ(checksum(1ULL << 40), 12507885736565938833U);
}

TEST(Judge, CasesHaveWhatTheyAreNamedFor) {
    const CellMap<std::int8_t> all = hints(case_board("underscore", "every-hint"));
    EXPECT_EQ(std::set<int>(all.values().begin(), all.values().end()).size(), 10U);
    EXPECT_EQ(bbbv(case_board("kickstart", "past-16-bits")), 80'000);
    EXPECT_EQ(bbbv_parts(case_board("p4961", "winding")).openings, 1);
    EXPECT_EQ(bbbv_parts(case_board("p4961", "u-shape")).openings, 1);
    EXPECT_EQ(bbbv_parts(case_board("p4961", "opposite-edges")).openings, 4);
    EXPECT_EQ(case_board("p4961", "deepest-flood"), Board(1000, 1000));
    EXPECT_EQ(case_board("abc075b", "largest").cols(), 50);
}

TEST(Judge, RightAnswersPassHoweverTheFilesWereSaved) {
    const std::string answer = "Field #1:\n01*\n011\n\nField #2:\n*1\n";
    EXPECT_EQ(verdict("uva10189", kFields, answer), "accepted");
    EXPECT_EQ(verdict("uva10189", "\xEF\xBB\xBF" + replaced(kFields, "\n", " \r\n\r\n"),
                      "\xEF\xBB\xBF" + replaced(answer, "\n", "\r\n")),
              "accepted");
    EXPECT_EQ(verdict("p4961", "2 3\n1 0 0\n0\t0  1",
                      std::string("\xFF\xFE"
                                  "4\0\r\0\n\0",
                                  8)),
              "accepted");
    EXPECT_EQ(verdict("kickstart", kSquares, "Case #1: 2\nCase #2: 0\n"), "accepted");
    EXPECT_EQ(verdict("swea", kSquares, "#1 2\n#2 0\n"), "accepted");
    EXPECT_EQ(verdict("p2670", "2 3\n*??\n??*\n", "*21\n12*\n"), "accepted");
    EXPECT_EQ(verdict("lanqiao549", "2 3\n1 0 0\n0 0 1\n", "9 2 1\n1 2 9\n"), "accepted");
    EXPECT_EQ(verdict("abc075b", "1 4\n#...\n", "#100\n"), "accepted");
    EXPECT_EQ(verdict("underscore", "0\n", ""), "accepted");
}

TEST(Judge, AWrongAnswerIsPlaced) {
    for (const auto& [output, reason] : std::vector<std::pair<std::string, std::string>>{
             {"Field #1:\n01*\n011\n\nField #2:\n*2\n",
              "field 2: row 0, column 1 is '2', expected '1' (line 6 of"},
             {"Field #1:\n0 1 -1\n", "field 1: row 0, column 2 is '-1', expected '*'"},
             {"Field #1:\n01\x1b\n", "field 1: row 0, column 2 is '\\x1b', expected '*'"},
             {"Field #0:\n", "field 1: the line is 'Field #0:', expected 'Field #1:'"},
             {"Field #1:\n01\n", "field 1: row 0 has 2 cells, expected 3"},
             {"Field #1:\n01*1\n", "field 1: row 0 is too long, expected 3 cells"},
             {"Field #1:\n01*\n", "field 1: the output ends too soon, expected '011'"},
             {"", "field 1: the output ends too soon, expected 'Field #1:'"},
             {"Field #1:\n01*\n011\n\nField #2:\n*1\n\nField #3:\n",
              "the output goes on after the last answer, with 'Field #3:' (line 8 of"}})
        EXPECT_THAT(verdict("uva10189", kFields, output), StartsWith("wrong-answer: " + reason));
    EXPECT_THAT(verdict("swea", kSquares, "#1 2\n#2 -1\n"),
                HasSubstr("board 2: the 3BV is -1, expected 0"));
    EXPECT_THAT(verdict("swea", kSquares, "#1 2\n#3 0\n"), HasSubstr("'#3 0', expected '#2 0'"));
    EXPECT_THAT(verdict("swea", kSquares, "2\n0\n"), HasSubstr("'2', expected '#1 2'"));
    const std::string twelve = "2 8\n1 0 1 0 1 0 1 0\n0 0 0 0 0 0 0 0\n";
    EXPECT_EQ(verdict("p4961", twelve, "12\n"), "accepted");
    for (const char* output : {"1 2\n", "1\n2\n", "012\n", "12.0\n"})
        EXPECT_THAT(verdict("p4961", twelve, output), StartsWith("wrong-answer"));
}

TEST(Judge, WhiteSpaceIsSpelledOut) {
    const std::string right = "Field #1:\n01*\n011\n\nField #2:\n*1\n";
    for (const auto& [output, reason] : std::vector<std::pair<std::string, std::string>>{
             {right + "\n", "an empty line after the last field (line 7"},
             {right.substr(0, right.size() - 1), "no line end after the last line (line 6"},
             {"\n" + right, "an extra empty line before field 1"},
             {replaced(right, "\n\n", "\n\n\n"), "an extra empty line before field 2"},
             {replaced(right, "\n\n", "\n"), "no empty line after field 1"},
             {replaced(right, "\n\n", "\n \n"), "a space in a line that should be empty"},
             {replaced(right, "01*\n", "01*\n\n"), "an empty line within field 1"},
             {replaced(right, "01*", "01* "), "a space at the end of the line (line 2"},
             {replaced(right, "01*", " 01*"), "a space at the start of the line"},
             {replaced(right, "01*", "0 1 *"), "spaces within the line, expected none"},
             {replaced(right, "d #", "d#"), "the spaces within the line are missing"},
             {replaced(right, "d #", "d  #"), "the spaces within the line differ"},
             {replaced(right, "01*\n", "01*"), "the lines break in other places"}})
        EXPECT_THAT(verdict("uva10189", kFields, output), StartsWith("presentation: " + reason));

    Problem underscore = find_problem("underscore");
    const std::string input = input_text(underscore, {Board(9, 9)});
    const std::string answer = input.substr(2);
    EXPECT_EQ(verdict("underscore", input, answer), "accepted");
    underscore.is_strict = true;
    const auto reason = [&](const std::string& given, const std::string& output) {
        const Finding finding =
            check_attempt(underscore, attempt_at(underscore, given, output), false);
        return text_of(finding.reason.value_or(Message()));
    };
    EXPECT_THAT(reason(input, answer), HasSubstr("no empty line after the last"));
    EXPECT_THAT(reason(input, answer + "\n\n"), HasSubstr("a second empty line"));
    EXPECT_THAT(reason("0\n", "\n"), HasSubstr("no boards get no output"));
    EXPECT_EQ(check_attempt(underscore, attempt_at(underscore, input, answer), true).verdict,
              Verdict::kAccepted);
}

TEST(Judge, NoChangeToAnAnswerPassesUnseen) {
    Random random(11);
    for (const Problem& problem : problems()) {
        for (int round = 0; round < 300; ++round) {
            const Boards boards = random_input(problem, 2, round);
            Attempt attempt{boards, answer_text(problem, boards), {}};
            attempt.got = attempt.expected;
            attempt.got.replace(random.between(0, static_cast<int>(attempt.got.size())),
                                random.between(0, 3),
                                random.pick(std::array{"", " ", "\n", "7", "*", "\xE9\x9B\xB7"}));
            const Finding finding = check_attempt(problem, attempt, false);
            const auto as_judged = [&](std::string text) {
                if (problem.is_strict) return text;
                for (std::size_t at = 0; at = text.find(" \n"), at != std::string::npos;)
                    text.erase(at, 1);
                return text.erase(text.find_last_not_of(" \n") + 1);
            };
            EXPECT_EQ(finding.verdict == Verdict::kAccepted,
                      as_judged(attempt.got) == as_judged(attempt.expected));
            if (without_white_space(attempt.got) != without_white_space(attempt.expected)) {
                EXPECT_EQ(finding.verdict, Verdict::kWrongAnswer) << attempt.got;
                EXPECT_NE(finding.expected, finding.got) << attempt.got;
            }
            EXPECT_THAT(explain(problem, attempt, finding, {}),
                        StartsWith(std::string(name_of(finding.verdict))));
        }
    }
}

TEST(Judge, TheWrongCellIsShownAmongItsNeighbours) {
    const Problem& problem = find_problem("p2670");
    const Attempt attempt = attempt_at(problem, "3 3\n***\n*?*\n***\n", "***\n*0*\n***\n");
    EXPECT_THAT(explain(problem, attempt, check_attempt(problem, attempt, false), {}),
                HasSubstr("      input        expected     got\n"
                          "      0  1  2      0  1  2      0  1  2\n"
                          "   0  *  *  *      *  *  *      *  *  *\n"
                          "   1  * [?] *      * [8] *      * [0] *\n"));
}

TEST(Judge, InputsThatBreakTheRulesAreRefusedWithTheirPlace) {
    for (const auto& [problem, input, error] : std::vector<std::array<std::string, 3>>{
             {"p4961", "", "the input is empty"},
             {"p4961", "1001 2\n", "in:1:1: the number of rows is 1001, past this problem's limit"},
             {"p4961", "1 99999999999999999999\n", "in:1:3: the number of columns is 9999"},
             {"p4961", "0 2\n", "the number of rows is 0, expected at least 1"},
             {"p4961", "-1 2\n", "unexpected '-1', expected the number of rows"},
             {"p4961", "1\n0\n", "in:1:2: unexpected end of line, expected the number of columns"},
             {"p4961", "1 2 1\n1 0\n", "in:1:5: unexpected '1', expected the end of the line"},
             {"p4961", "1 2\n10\n", "in:2:2: more than one character in a cell"},
             {"p4961", "1 2\n1 2\n", "in:2:3: unexpected '2', expected '0' or '1'"},
             {"p4961", "1 2\n1 0 0\n", "in:2:5: the row is too long"},
             {"p4961", "2 2\n1 0\n", "in:3:1: a row is missing"},
             {"p4961", "1 1\n1\n1 1\n0\n", "in:3:1: an extra row"},
             {"p2670", "1 2\n*.\n", "unexpected '.', expected '?' or '*'"},
             {"p2670", "1 2\n* ?\n", "a gap in a row"},
             {"abc075b", "51 1\n", "limit of 50"},
             {"underscore", "21\n", "the number of boards is 21, past this problem's limit of 20"},
             {"underscore", "1\n________\n", "the row has 8 cells, expected 9"},
             {"uva10189", "1 1\n*\n", "without its closing '0 0'"},
             {"uva10189", "0 0\n1 1\n", "in:2:1: unexpected '1', expected nothing after"},
             {"kickstart", "101\n", "limit of 100"},
             {"kickstart", "2\n1\n*\n", "a board is missing"},
             {"swea", "1\n301\n", "the side of a board is 301"}})
        EXPECT_THAT(input_error(problem, input), HasSubstr(error));
    EXPECT_THAT(input_error("p4961", std::string(kMostJudgedBytes + 1, ' ')), HasSubstr("16 MiB"));
}

TEST(Judge, EachKnownMistakeIsNamedByItsNumber) {
    for (const auto& [code, picture, got] :
         std::vector<std::array<std::string, 3>>{{"joins-by-sides", "*.../..../..../...*", "2"},
                                                 {"floods-by-sides", "*../.../..*", "3"},
                                                 {"rims-by-sides", "..*/.../*.*", "4"},
                                                 {"hints-by-sides", ".../.*./...", "4"},
                                                 {"all-by-sides", ".../.*./...", "4"},
                                                 {"loses-eights", "***/*.*/***", "0"},
                                                 {"openings-only", "..*.", "1"},
                                                 {"lone-numbers-only", "..*.*.", "2"},
                                                 {"counts-every-number", "..*.", "3"},
                                                 {"counts-every-zero", "....*.", "4"},
                                                 {"counts-islands", ".../.*./...", "1"},
                                                 {"counts-mines", "..**.", "4"},
                                                 {"shared-number-twice", "*../.../..*", "1"},
                                                 {"clicks-in-reading-order", "*..", "2"},
                                                 {"joins-through-numbers", "*../.../..*", "1"},
                                                 {"joins-through-border", "..*..", "1"},
                                                 {"negative-index", "..*", "2"},
                                                 {"runs-into-next-row", "..*/.../.../...", "3"},
                                                 {"wraps-at-edges", "*..", "2"},
                                                 {"swaps-rows-and-columns", "..*/...", "5"},
                                                 {"swaps-mines-and-safe", ".*.*.", "2"}}) {
        SCOPED_TRACE(code);
        EXPECT_THAT(mistakes("p4961", {board_of(picture)}, got + '\n'), testing::Contains(code));
    }
    const Board lattice = case_board("swea", "past-16-bits");
    EXPECT_THAT(mistakes("p4961", {lattice}, "14464\n"), testing::Contains("unsigned-16-bits"));
    EXPECT_THAT(mistakes("swea", {Board(2, 2), Board(1, 1)}, "#1 1\n#2 2\n"),
                testing::ElementsAre("running-total"));
    EXPECT_THAT(mistakes("p4961", {board_of("*../...")}, "77\n"), testing::IsEmpty());
}

/// Each rule is bent from one plain solution, which the library must agree with where none bites.
TEST(Judge, TheMistakesPlainSolutionIsRight) {
    const Problem& problem = find_problem("p4961");
    const Mistake& in_16_bits = *known_mistakes(problem, Board(200, 200)).back();
    Random random(3);
    for (int round = 0; round < 300; ++round) {
        const Boards boards{random.board(random.between(1, 20), random.between(1, 20))};
        EXPECT_TRUE(would_answer(in_16_bits, problem, boards, 0, std::to_string(bbbv(boards[0]))));
    }
}

TEST(Judge, ShrinkingLeavesOnlyWhatTheFailureNeeds) {
    const auto has_eight = [](const Boards& boards) {
        return std::any_of(boards.begin(), boards.end(), [](const Board& board) {
            const CellMap<std::int8_t> all = hints(board);
            return std::count(all.values().begin(), all.values().end(), 8) > 0;
        });
    };
    Random random(8);
    for (const char* name : {"uva10189", "kickstart"}) {
        for (int round = 0; round < 10; ++round) {
            Boards boards{random.board(9, 9, 100), random.board(60, 60, 750), Board(3, 3)};
            EXPECT_TRUE(shrink(find_problem(name), boards, has_eight, [] { return true; }));
            EXPECT_THAT(boards, testing::ElementsAre(board_of("***/*.*/***")));
        }
    }
    Boards boards{random.board(9, 9, 500), random.board(9, 9, 500)};
    const auto always = [](const Boards&) { return true; };
    EXPECT_FALSE(shrink(find_problem("underscore"), boards, always, [] { return false; }));
    EXPECT_EQ(boards.size(), 2U);
    EXPECT_TRUE(shrink(find_problem("underscore"), boards, always, [] { return true; }));
    EXPECT_THAT(boards, testing::ElementsAre(Board(9, 9)));
}

}  // namespace
}  // namespace sweepkit::test
